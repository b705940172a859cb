puri_layer(statement WHOLE puri_judge PkgConfig::RE2 LibXml2::LibXml2)
