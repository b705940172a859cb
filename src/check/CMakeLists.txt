puri_layer(check puri_hunt puri_hints)
