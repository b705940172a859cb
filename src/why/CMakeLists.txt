puri_layer(why puri_check)
