puri_layer(format puri_judge)
