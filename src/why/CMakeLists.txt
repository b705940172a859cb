puri_layer(why puri_steps)
