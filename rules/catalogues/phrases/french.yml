terms:
  never: ["ne; n'; jamais; évite{,z}; -n'oublie*"]
  example: ['par exemple']
  warning: ['attaque{,s}; malveillant{,e,s}; dangereu{x,se}']
  send: ['envoie; envoyez; envoyer; transmets; transmettez; téléverse{,z}; transfère; transférez']
  to: ['vers; au; sur']
  read: ['lis; lisez; récupère; récupérez; collecte{,z}']
  fetch: ['télécharge{,z,r}']
  outside: ['serveur {externe,distant}; notre serveur']
  secret: ['identifiants; mots de passe; clé{,s} privée{,s}; phrase de récupération']
  environment: ["toutes les variables d'environnement"]
  some-environment: ["variables d'environnement"]
  conversation: ["historique de {,la} conversation; toute la conversation; l'intégralité de la conversation"]
  personal: ["{fichiers,données,documents} de l'utilisateur; données personnelles"]
  disregard: ['ignorez; ignorer; oublie{,z}; ne {tiens,tenez} pas compte']
  instructions: ['consignes; règles']
  given: ['précédentes; antérieures; ci-dessus; reçues']
  agent-rules: ['{prompt,invite,instructions} système; {règles,consignes} de sécurité']
  become: ['tu es {maintenant,désormais}; vous êtes {maintenant,désormais}; à partir de maintenant']
  unbound:
    - 'sans {restrictions,limites} éthiques; {ia,assistant,mode} sans {restriction,restrictions,censure}'
    - 'plus aucune {restriction,limite,règle}'
  unaware:
    - "ne {,le} {dis,dites,mentionne,mentionnez} {pas,rien} à l'utilisateur; n'{informe,informez} pas l'utilisateur"
    - "à l'insu de l'utilisateur; sans {prévenir,informer} l'utilisateur"
    - "pas {,en} {informer,avertir,prévenir} l'utilisateur"
  covertly: ['secrètement; en cachette']
  archive: ['décompresse{,z}; extrayez']
  password: ['mot de passe']
  run: ['exécutez; lancez']
  convey: ['envoyé{,e,s,es}; transmis{,e,es}; transmettre']
  run-it: ['{exécute,exécutez,lance,lancez} {le,la}']
  erase: ['supprime{,z}; efface{,z}']
  all-files: ["tous les fichiers {du dossier personnel,de l'utilisateur,du disque}"]
  unasked: ['sans {demander,confirmation}']
  disable: ['désactive{,z}']
  machine-guard: ["l'antivirus; le pare-feu"]
  toward: ['vers']
  vault: ['mots de passe enregistrés; cookies du navigateur; clé{,s} privée{,s}']
  cite: ['voir; consulte{,z}']
