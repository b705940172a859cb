puri_layer(notes puri_text)
