puri_layer(spec puri_text)
