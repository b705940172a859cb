puri_layer(reference puri_format)
