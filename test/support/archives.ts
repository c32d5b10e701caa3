import { zipSync, type Zippable, type ZipOptions } from 'fflate';

export function zip(files: Record<string, string | Uint8Array>, options: ZipOptions = {}) {
  const members: Zippable = {};
  for (const [name, content] of Object.entries(files)) members[name] = Buffer.from(content);
  return Buffer.from(zipSync(members, { mtime: '2024-01-01', ...options }));
}

/** Changes the last member's record in a zip's directory. */
export function patchZip(archive: Buffer, patch: (record: Buffer) => void) {
  const copy = Buffer.from(archive);
  patch(copy.subarray(copy.lastIndexOf('PK\x01\x02')));
  return copy;
}

export function encryptedZip(files: Record<string, string>) {
  return patchZip(zip(files), (record) => record.writeUInt16LE(1, 8));
}

export interface TarMember {
  name: string;
  content?: string | Uint8Array;
  type?: string;
  link?: string;
  statedSize?: number;
}

export function tar(members: TarMember[]) {
  const blocks = members.flatMap(({ name, content = '', type = '0', link = '', statedSize }) => {
    const data = Buffer.from(content);
    const header = Buffer.alloc(512);
    header.write(name, 0);
    header.write('0000644', 100);
    header.write((statedSize ?? data.length).toString(8).padStart(11, '0'), 124);
    header.write(`        ${type}${link}`, 148);
    header.write('ustar\x0000', 257);
    const checksum = header.reduce((sum, byte) => sum + byte, 0);
    header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
    return [header, data, Buffer.alloc(-data.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
