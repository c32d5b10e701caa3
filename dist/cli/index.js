#!/usr/bin/env node
import module from 'node:module';

const { LOCALAPPDATA, XDG_CACHE_HOME, HOME } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && HOME + '/.cache');
if (caches) module.enableCompileCache?.(caches + '/skill-scan');

const { programs } = await import('../core/index.js');
await programs['cli']();
