puri_layer(hints puri_judge)
