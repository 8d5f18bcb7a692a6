// Um arquivo só seu, para a sua sala.
