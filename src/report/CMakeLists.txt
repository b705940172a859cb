puri_layer(report puri_text puri_why puri_problem)
