// Um arquivo só seu, para o seu nome.
