puri_layer(classics puri_judge puri_solvers)
