// No projeto baixado, este arquivo é a própria biblioteca: trocar de capítulo não pede instalação.
export { diff3Merge, diffIndices } from 'node-diff3';
