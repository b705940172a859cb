puri_layer(diagnose puri_judge)
