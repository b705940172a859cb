puri_layer(check puri_hunt puri_diagnose)
