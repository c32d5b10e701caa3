// The least that any scanner must do: read every file below the working directory.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function hashFolder(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name !== '.git') hashFolder(path);
    else if (entry.isFile()) createHash('sha256').update(readFileSync(path)).digest();
  }
}

hashFolder('.');
