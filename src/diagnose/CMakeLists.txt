puri_layer(diagnose puri_hunt)
