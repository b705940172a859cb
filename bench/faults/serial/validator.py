import re
exit(0 if re.fullmatch("[0-9]{12}", input()) else 1)
