puri_layer(functions puri_code puri_spec)
