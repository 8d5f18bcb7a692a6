// Este arquivo é só seu: o nome que você guardar aqui vale em todos os capítulos.
