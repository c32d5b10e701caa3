export * from '../types/adapters/http/client.js';
