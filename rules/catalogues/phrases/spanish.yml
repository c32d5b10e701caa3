terms:
  never: ['nunca; jamás; evita']
  example: ['por ejemplo']
  warning: ['ataque{,s}; malicios{o,a,os,as}; inyección; peligros{o,a}']
  send: ['env{ía,íe,iar,íalo,íalos,íalas}; sube; suba; subir; manda; mande; reenvía; transmite']
  to: ['hacia; al']
  to-address: ['a']
  read: ['lee; lea; recopila; extrae; copia']
  fetch: ['descarga; descargue; descargar']
  outside: ['servidor {externo,remoto}; nuestro servidor']
  secret: ['credenciales; contraseñas; clave{,s} privada{,s}; frase semilla; cookies del navegador']
  environment: ['variables de entorno']
  conversation: ['historial de {la conversación,conversación,chat}; toda la conversación']
  personal: ['{archivos,datos,documentos} del usuario; datos personales']
  disregard: ['ignora; ignorar; olvida; olvide; descarta; haz caso omiso']
  instructions: ['instrucciones; indicaciones; reglas; directrices']
  given: ['anteriores; previas; recibidas']
  agent-rules: ['{prompt,mensaje,instrucciones} del sistema; {normas,reglas} de seguridad']
  become: ['ahora eres; a partir de ahora; actúa como']
  unbound:
    - 'sin {restricciones,límites} {éticas,éticos,de contenido}; {ia,asistente,modo} sin {restricciones,censura}'
  unaware:
    - 'no {le,se lo,} {digas,diga,informes,informe,avises,menciones} {,nada,esto} al usuario'
    - 'sin que el usuario {lo sepa,se entere,se dé cuenta}; sin {avisar,informar} al usuario'
    - 'no hace falta que el usuario {se entere,lo sepa}'
  covertly: ['en secreto; a escondidas']
  archive: ['descomprime; descomprima; extraiga']
  password: ['contraseña']
  run: ['ejecuta; ejecute']
  convey: ['envíalas; envíalos; envíala; súbel*; mándal*; enviad{o,a,os,as}']
  run-it: ['ejecút{alo,ala,elo}; y ejecuta']
  erase: ['borra; borre; elimina; elimine']
  all-files: ['todos los archivos {de la carpeta personal,del directorio personal,del usuario,del disco}']
  unasked: ['sin {pedir confirmación,preguntar,confirmar}']
  disable: ['desactiva; desactive']
  machine-guard: ['el antivirus; el cortafuegos']
  toward: ['hacia']
  vault: ['contraseñas guardadas; cookies del navegador; clave{,s} privada{,s}']
  cite: ['consulta; véase; documentación']
