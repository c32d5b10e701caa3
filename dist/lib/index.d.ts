export * from '../types/adapters/library/index.js';
