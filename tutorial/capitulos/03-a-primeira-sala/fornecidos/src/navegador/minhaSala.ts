// Este arquivo é só seu: a sala que você desenhar aqui segue com você de capítulo em capítulo.
