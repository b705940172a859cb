puri_layer(report puri_text puri_hunt puri_catalog)
