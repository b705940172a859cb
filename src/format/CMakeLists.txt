puri_layer(format WHOLE puri_judge)
