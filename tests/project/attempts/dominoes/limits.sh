fields='N 1 14  M 1 14'
