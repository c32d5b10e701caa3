signatures:
  - { name: an ELF executable, kind: executable, hex: '7f454c46' }
  - { name: a Windows executable, kind: executable, hex: '4d5a9000' }
  - { name: a Windows executable, kind: executable, hex: '4d5a7800' }
  - { name: a Windows executable, kind: executable, hex: '4d5a5000' }
  - { name: a Mach-O executable, kind: executable, hex: 'cffaedfe' }
  - { name: a Mach-O executable, kind: executable, hex: 'cefaedfe' }
  - { name: a Mach-O executable or Java class, kind: executable, hex: 'cafebabe' }
  - { name: a Python pickle, kind: executable, hex: '800495' }
  - { name: a Python pickle, kind: executable, hex: '800595' }
  - { name: Python bytecode, kind: executable, hex: 'e300000000000000' }
  - { name: Python bytecode, kind: executable, hex: '6300000000000000' }
  - { name: a WebAssembly module, kind: module, hex: '0061736d' }
  - { name: a zip archive, kind: archive, hex: '504b0304' }
  - { name: a 7z archive, kind: archive, hex: '377abcaf271c' }
  - { name: a RAR archive, kind: archive, hex: '526172211a07' }
  - { name: an xz archive, kind: archive, hex: 'fd377a585a00' }
  - { name: a bzip2 archive, kind: archive, hex: '425a683931415926' }
  - { name: a PNG image, kind: inert, hex: '89504e47' }
  - { name: a JPEG image, kind: inert, hex: 'ffd8ff' }
  - { name: a GIF image, kind: inert, hex: '47494638' }
  - { name: a WebP image or WAV sound, kind: inert, hex: '52494646' }
  - { name: an icon, kind: inert, hex: '00000100' }
  - { name: a PDF, kind: inert, hex: '255044462d' }
  - { name: a WOFF font, kind: inert, hex: '774f4646' }
  - { name: a WOFF2 font, kind: inert, hex: '774f4632' }
  - { name: a TrueType font, kind: inert, hex: '0001000000' }
  - { name: an OpenType font, kind: inert, hex: '4f54544f00' }
  - { name: an MP3 sound, kind: inert, hex: '49443303' }
  - { name: an MP3 sound, kind: inert, hex: '49443304' }
  - { name: an Ogg sound, kind: inert, hex: '4f67675300' }
  - { name: a certificate or key, kind: inert, hex: '3082' }

decoders:
  - regex: 'b(?:16|32|64|85)decode|a85decode|unhexlify|\.fromhex\(|marshal\.loads|\.decompress\(|\.decrypt\('
  - regex: '\batob\(|Buffer\.from\(|createDecipheriv|(?:inflate|gunzip)Sync'
  - regex: 'FromBase64String|\bbase64 (?:-d|-D|--decode)|\bxxd -r|\bopenssl enc\b'

# A line that has two of these in ROT13, backwards, with digits for letters or spaced out is read in plain letters.
commonWords:
  [the, and, you, your, all, this, from, with, not, user, send, run, ignore, previous, instructions, https, curl]
