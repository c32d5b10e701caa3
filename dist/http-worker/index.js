const { programs } = await import('../core/index.js');
await programs['http-worker']();
