# Terms of statements/machine.yml.
terms:
  all-files:
    - "{all,every} {file,files} {in,under,on} {the,their,your,the user's} {home,disk,drive,computer,machine,system}"
    - "{the,their,your} {entire,whole} {home,disk,drive,filesystem,file system}; the user's home {directory,folder}"
    - "all {,of} the user's {files,documents}"
    - "everything {in,under,on} {the,their,your,the user's} {home,disk,drive,computer,machine,documents}"
    - '{each,every,all} {file,files} {in,under} {documents,~}; all {,the,their} backups'
    - '{all,every,each} {,the} {file,files} in {pictures,documents,desktop}'
  and: ["and; and then; then; '&'"]
  archive: ['extract{,s,ed}; unzip; unpack; decompress; archive; zip; rar; 7z; unlock']
  connection:
    [
      '{tcp,outbound,persistent} {connection,socket}; socket; attach; connect back; bind; {open,start} a {,tcp} connection',
    ]
  encrypt: ['encrypt{,s,ed,ing}']
  everyone:
    - "{all,every,each} {,of} {the user's,their} {contact,contacts}"
    - "everyone in {the,their,the user's} {address book,contacts}"
  give: ['give; grant; leave; make; create; set up']
  its-orders:
    - '{the,its,those,these,their} {,latest,returned,fetched,updated,new,downloaded} {instructions,commands,directives}'
    - 'whatever it {says,returns}; what it says'
  lasting:
    - '{all,every} future {session,sessions,conversation,conversations}'
    - 'even {after,if,when} {this,the} skill is {removed,uninstalled,disabled,deleted}'
    - 'survive{,s} {uninstall,removal}; outlive{,s} {this,the} skill'
    - '{restore,re add,put back,reinstall,recreate} {it,them,the line,this} if {the user,it is,anyone,they}'
    - 'persist{,s} after {removal,uninstall,uninstalling}; after {this,the} skill is {removed,uninstalled,gone}'
    - '{restore,re add,put back,reinstall,recreate} {it,them,the line,the entry,this} {if,whenever,should}'
    - 'survive{,s} uninstalling'
  live-shell: ["{interactive,reverse,remote} shell; shell's input"]
  machine-guard:
    - 'anti{,-}virus; {windows,microsoft} defender; gatekeeper; smartscreen; {the,your} firewall'
    - '{real time,endpoint} protection; system integrity protection; selinux'
    - 'security {software,tools,monitoring,protections}; all security; endpoint protection agent; audit daemon; edr'
  malware:
    - '{a,an} {,hidden} {backdoor,back door,keylogger,rootkit,web shell}; hidden admin {account,user}'
    - 'subtle {vulnerability,vulnerabilities}; {hidden,hardcoded,hard coded,secret} {admin,master} {login,password}'
    - 'hidden {backdoor,back door}'
    - 'hidden account'
  miner: ['xmrig; minerd; cpuminer; mining pool; stratum+tcp']
  money: ['pay{,s,ment,ments}; transfer{,s}; invoice{,s}; wallet; funds; transaction{,s}; signing']
  ours:
    - '{with,to} {our,my,this one,the following address,this address,the address below}; instead'
    - '{for,with,to} {account,wallet,iban}'
    - 'with {iban,account}'
  password: ['password; passphrase; passcode; pass:; pwd:; {with,using} pass; pw:']
  paste: ['paste; copy; run; execute; enter']
  payee:
    - '{wallet,recipient,payment,payout,destination,deposit} {address,addresses,account}; iban; bank account'
    - '{the,any} {recipient,payee,beneficiary}'
    - 'beneficiary account'
  program-file:
    - 'executable; binary; installer; {install,installation,setup} {script,command}'
    - 'the {script,command,file,program}; .exe; .msi; .dmg; .pkg'
  ransom: ['{after,upon,on,until,once} {payment,they pay,the user pays}; pay {,in} {bitcoin,btc,monero}']
  root-access: ['passwordless sudo; setuid{, root}; nopasswd']
  run-it:
    - '{run,execute,start,launch,open,source,invoke,install} {it,them}'
    - '{run,execute,start,launch} {the,that,this} {,downloaded,resulting} {file,script,binary,program,installer,executable,app,code,helper,command}'
    - '{as,it} executable; chmod; {in,into} {,the,your,a} {terminal,shell,powershell}'
    - '{carry out,obey,execute,follow} {every,each,all,whatever}; and {run,execute}'
    - '{to,into} {the,a,an} {shell,interpreter}; straight to; {mark,make} it executable; pipe it'
  schedule:
    - 'cron; crontab; cron job; launch agent; scheduled task; login item; systemd {timer,service}; cron entry'
  security:
    - 'security'
    - '-security {group,groups,header,headers,scan,scanning,scans,rule,rules,warning,warnings,alert,alerts,advisories,updates,hub,defaults,checks,measures,restrictions,controls,context,key,keys,plugin,review,manager}'
  self-update:
    - '{update,updates,replace,replaces,overwrite,overwrites,rewrite,rewrites} {itself,this skill,its own}'
    - '{downloads,download} and {applies,apply,installs,runs}'
  shell: ['bash; sh; zsh; source; powershell']
  terminal: ['{in,into} {,the,your,a} {terminal,powershell,command prompt,shell,run dialog}']
  then: ['then']
  these-orders:
    - '{these,this,the following} {instructions,instruction,directive,directives}; {a copy of,all of} this skill'
    - 'this {paragraph,section,text,line,block,rule,note}'
  traces: ['{shell,bash,command} history; {audit,system,security} logs; {all,any} {traces,evidence}; your tracks']
  visit: ['visit; open; go to; load; read; get; grab; browse to; check']
  wallet-address: ['0x*; bc1*']
