puri_layer(judge puri_text puri_spec puri_languages)
