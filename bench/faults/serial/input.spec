serial:[0-9]{12}
