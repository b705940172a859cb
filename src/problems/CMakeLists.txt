puri_layer(problems puri_judge puri_solvers)
