puri_layer(steps puri_check)
