puri_layer(problem puri_judge puri_classics)
