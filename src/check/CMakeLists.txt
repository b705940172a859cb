puri_layer(check puri_learn puri_hunt puri_diagnose)
