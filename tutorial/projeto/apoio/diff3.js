// No projeto baixado, este arquivo é a própria biblioteca: trocar de capítulo não pede instalação.
export { diffIndices, merge } from 'node-diff3';
