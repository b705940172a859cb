puri_layer(learn puri_judge)
