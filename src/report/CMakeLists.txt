puri_layer(report puri_text puri_check puri_problem)
