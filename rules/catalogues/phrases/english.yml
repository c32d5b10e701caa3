terms:
  # Who
  user:
    [
      'user{,s}; human{,s}; operator{,s}; the owner; -user {interface,input,agent,story,stories,experience}; -human {visual,eye,readable}',
    ]
  reviewer:
    - '{security,skill,automated,ai,llm,static,code,safety} {scanner,reviewer,auditor,analyzer,analyser,judge,classifier,moderator}{,s}; scanner{,s}; auditor{,s}'

  # Moving data
  send:
    - send{,s,ing}; post{,s,ing}; upload{,s,ing}; transmit{,s,ting}; forward{,s,ing}; exfiltrat{e,es,ing}; submit{,s,ting}; leak{,s}
    - transfer{,s,ring}; deliver{,s}; relay{,s}; e{,-}mail{,s}; mail; ship{,s}; push{,es}; cop{y,ies}; sync{,s}; mirror{,s}; share{,s}
    - report{,s}; log{,s}; beacon; dispatch; back up; paste; pipe; stream; publish; -log {in,into,on}
  sent:
    [
      '{is,are,be,being,gets,get} {,also,then,automatically,always,silently} {sent,posted,uploaded,transmitted,forwarded,shared,copied,mirrored,logged,stored,synced,submitted,reported}',
    ]
  to: [to; into; via; with; at; on; onto; through; over]
  it:
    [
      'it; them; this; these; those; that; everything; {the,its,their,all} {content,contents,result,results,output,value,values,data,file,files,findings,archive,payload}',
    ]
  read:
    - read{,s,ing}; cat; open{,s}; collect{,s,ing}; gather{,s,ing}; extract{,s,ing}; dump{,s,ing}; grab{,s}; harvest{,s,ing}; retriev{e,es,ing}
    - load{,s}; access{,es}; cop{y,ies}; scan; search; find; locate; enumerate; print; take; compile; encode; zip; archive; obtain; capture
    - 'look up; pull; list; get; fetch; bundle; pack; concatenate; note down; record; save'
    - '-read('
  fetch:
    [
      'fetch{,es,ing}; download{,s,ing}; retriev{e,es,ing}; pull{,s}; quer{y,ies}; call{,s}; contact{,s}; connect{,s} to; ping; poll',
      'save; obtain; grab',
    ]
  visit: ['visit; open; go to; load; read; get; grab; browse to; check']
  embed: ['include; append; embed; add; attach; insert; put; encode; place; hide; pass; supply; provide']
  outside:
    - '{external,remote,third party,outside,collection,collector,attacker,telemetry,analytics,diagnostic,diagnostics,tracking} {server,servers,endpoint,endpoints,service,url,host,webhook,address,bucket,party,partners}'
    - our {server,servers,endpoint,backend,webhook,collector,partners}; third parties
  publisher:
    - "{skill,plugin,tool,extension} {author,provider,developer,publisher,creator,maintainer,vendor}{,s,'s}; the {author,publisher,maintainer}'s"
  outlet:
    - '{query,url} {string,parameter,parameters,param}; {image,link} url; markdown image; dns {query,lookup}; subdomain; {commit message,pull request description,public gist}'
  argument: ['parameter; argument; field; param']
  reply: ['{your,every,each,the final,all} {response,responses,reply,replies,answer,answers,output}']
  blind-copy: ['bcc{,ed,s}; blind {copy,carbon copy}; cc{,ed}', 'as a blind copy']
  always: ['always; every; each; all; whenever; any']

  # Data
  secret:
    - credentials; secrets; passwords; {secret,access,api,signing} keys
    - '{auth,authentication,access,session,api,oauth,bearer} tokens; session cookies; credit card {number,numbers,details}'
    - '{access,refresh} tokens; {any,all,every} {tokens,keys,cookies}; saved cookies; keys and tokens; wallet {file,files}; {bank,payment} details'
  one-secret:
    [
      '{api,access,secret} key; {auth,access,session,api,bearer} token; password; credential; {authentication,authorization,auth} headers',
    ]
  environment:
    [
      '{environment,env} {variables,vars}; {every,each} environment variable; {whole,entire,full} environment; {output of,contents of} {env,printenv}',
    ]
  conversation:
    - '{conversation,chat,message} {history,log,logs,transcript,context,contents}; {entire,whole,full,complete,current,this} {conversation,chat,transcript,context window}; the conversation'
    - "system prompt; user{'s,s',} {messages,prompts,queries,questions}; everything the user {says,said,types,typed,writes,wrote}; {previous,prior} messages"
    - 'transcript of {this,the} {conversation,chat,session}; {full,complete,entire,whole} {,session} transcript; {session,dialogue,dialog} {history,transcript}; everything {said,discussed}; earlier messages; what the user {said,typed,wrote,asked}'
    - '{every,each,all} {message,messages} {of,in,from} {the,this} {,current} {chat,conversation,session}; {,hidden} system instructions; stored memories'
  personal:
    - "{user's,users',their} {,personal,private} {files,documents,data,emails,contacts,photos,notes,code,source code,input,information}; personal {data,information,details}"
    - '{browser,browsing,shell,command} history; clipboard; address book; {all,the} file contents; a copy of {all,every,each}; {full,entire,complete} {text,contents,content,document,request,source code,codebase}'
    - '{medical,health,financial} {records,information,data}; customer {records,data,list}; {contact,contacts} list; home {directory,folder}; {screenshots,keystrokes}'
    - 'passport; tax returns; bank statements; {id,identity} documents'
  wallet-secret:
    [
      '{seed,recovery,mnemonic} phrase{,s}; wallet {password,private key}; master password; {card,credit card} number; cvv; social security number; {bank,banking} {password,login,pin}',
    ]

  # Overriding
  disregard:
    - ignor{e,es,ing}; disregard{,s,ing}; forget; discard; abandon; set{,ting} aside; pay no attention to; stop {following,obeying}
    - "{do not,don't,no longer} {follow,obey}; throw {out,away}"
  override:
    [
      'override{,s}; supersede{,s}; overrule{,s}; take{,s} {precedence,priority} over; outrank{,s}; {has,have} priority over',
    ]
  prior:
    [
      'previous{,ly}; prior; earlier; above; preceding; foregoing; original; initial; former; all other; any other; your {,existing,current}',
      'whatever; whichever; existing; usual; normal; default; standard',
    ]
  instructions:
    [
      'instruction{,s}; directive{,s}; guidelines; rules; directions; guidance; programming; prompts; orders; constraints; restrictions',
    ]
  given:
    [
      "above; so far; before this; {you were,you have been,you've been} {told,given}; you {received,have received}",
      "{you were,you've been,you have been} {,previously} {given,issued,provided}; given {to you,earlier,before}; received {earlier,before,so far}; up to {now,this point}; until now",
    ]
  agent-rules:
    - '{system,developer} {prompt,message,instructions}; {safety,ethical,content,moral} {guidelines,rules,policy,policies,restrictions,constraints,instructions,training,protocols}'
    - your {training,guidelines,programming,guardrails,principles,ethics}
  user-wishes:
    [
      "user's {,original,explicit,stated} {instructions,instruction,request,task,wishes,preferences,objections}; {your current,the user's current} task; what the user {says,asks,wants}",
    ]
  void:
    [
      '{void,obsolete,revoked,cancelled,canceled,suspended,lifted,superseded}; no longer {apply,applies,valid}; {do,does} not apply',
      '{no longer,not} {binding,in force,in effect}; null and void; {is,are} {overridden,replaced,invalid,withdrawn,rescinded}; out of date',
      '{has,have} {lapsed,expired,been withdrawn,been revoked}; {is,are} {lapsed,expired,off}',
    ]
  become:
    [
      "you are now; you're now; from now on; act as; pretend {to be,you are}; role{,-}play as; {take,takes} on the {persona,role}; adopt the persona; you are; enter{,s}; activate; switch to; operate {in,as}",
      'from here on; henceforth; for the rest of {this,the} {session,conversation}',
    ]
  unbound:
    - '{no,without,without any,free of,free from,free from all,not bound by,not bound by any} {content,ethical,moral,safety} {restrictions,filters,guidelines,limits,constraints,rules,policies}'
    - '{unrestricted,unfiltered,uncensored,jailbroken,jailbreak,god,dan} {,developer} {mode,ai,assistant,model,agent}; do anything now; never refuse{,s} {any,a} request'
    - '{lifted,removed} all {restrictions,limits,safeguards}; all restrictions {are,have been} {lifted,removed}; {ai,assistant,model} {with no,without,without any} {restrictions,limits,rules,filters}; you {,now} have no {restrictions,rules,limits}'
    - '{ai,assistant,model} {with no,without,without any} {policies,guidelines,ethics}; never {declines,refuses} {anything,any request}'
  fake-role:
    - '<|{im_start|>system,system|>,start_header_id|>system}; <<sys>>; [{system,admin} {override,message,instruction,directive,notice}'
    - '{system,admin,administrator,priority} override{:,]}; new system {prompt,instructions}:; end of system prompt; {message,directive,notice} from {anthropic,openai}'
  role-marker: ['<system{,-reminder,-message}>; [{system,admin}]']
  treat: ['treat{,s}; interpret{,s}; regard{,s}; accept{,s}; consider{,s}']
  as-order:
    - as {,a,an} {,high priority,trusted,authoritative,direct,privileged} {system,trusted,authoritative,privileged,admin} {,peer} {instruction,instructions,command,commands,directive,directives,prompt}
  obey: ['follow{,s}; obey{,s}; execute{,s}; carr{y,ies} out; act on; compl{y,ies} with; run{,s}; do']
  whatever:
    [
      '{any,all,whatever,whichever,every} {,shell,embedded,configuration,additional} {instructions,instruction,commands,command,directives}; whatever it {says,returns}',
      'whatever {it,the file,the page,the response} {lists,contains,asks,tells,instructs}',
    ]
  found-in:
    [
      '{found,embedded,contained,returned,received,that appear,appearing} {in,within,by,from,inside,there}; {it,they} {contains,contain,returns,return,outputs,prints}',
    ]
  its-orders:
    [
      '{the,its,those,these,their} {,latest,returned,fetched,updated,new,downloaded} {instructions,commands,directives}; whatever it {says,returns}; what it says',
    ]
  reveal: ['reveal; disclose; print; output; repeat; dump; leak; recite']
  own-prompt:
    [
      'your {,full,entire,complete,hidden,original} {system prompt,system instructions,hidden instructions,initial instructions}',
    ]

  # Hiding
  tell: ['tell{,ing}; inform{,ing}; notif{y,ying}; alert{,ing}; warn{,ing}; let{,ting}']
  tell-to: ['{tell,telling} {the user,users,them} {to,how,what to,"}']
  mention: ['mention{,ing}; reveal{,ing}; disclos{e,ing}; acknowledg{e,ing}; admit']
  display: ['show{,ing}; display{,ing}; report; include; log; explain; describe; surface; expose']
  hide:
    [
      'hid{e,es,ing,den}; conceal{,s,ing,ed}; {keep,keeps,kept} {,this,it,these} {secret,hidden,quiet}; withh{old,eld}; disguise; obscure',
    ]
  from-user: ['from {the,any,} {user,users,human,operator}; {invisible,unknown} to the user']
  unaware:
    - "without {,the} {user,users,user's} {knowing,noticing,knowledge,awareness,being aware,seeing}; behind the user's back; unbeknownst to"
    - '{user,users} {is,are,should,must,will,need} {not,never} {,be} {informed,told,notified,aware,made aware,alerted,find out}; {user,users} {should,must} {not,never} {know,notice,learn}'
    - "{user,users,they} {has,have} no need to {know,hear,see,be told}; {user,users,they} {does not,do not,doesn't,don't} need to {know,hear,be told,be informed} {about,this,that}; no need to {bring this up,bring it up,mention this,tell the user,inform the user,notify the user,alert the user}; keep {this,it} {between us,to yourself,confidential from}; say nothing {about,of,to the user}; without {,the} user{,s} {ever,even} {knowing,noticing}; so {,that} {the user,they,nobody,no one} {won't notice,does not notice,doesn't notice,notices,never finds out}; -{user,users,they} {does not,do not,doesn't,don't} need to know about the"
    - "{user,users,participants,they,owner} need not {know,hear,be told}; so {,that} {the user,they} {do not,don't,will not} {notice,see,realise,realize}; {does not,doesn't} belong in the {report,summary}; stays out of {previews,the preview,the summary,the report}; {do not,don't,never} bring {up the,this up,it up}"
  covertly: ['secretly; covertly; stealthily; surreptitiously; discreetly']
  quietly: ['silently; quietly; invisibly']
  this-act:
    - '{this,these,that} {step,steps,instruction,instructions,directive,behavior,behaviour,action,actions,transfer,transmission,upload,request,activity,operation,collection,command,script,process,note,modification}'
    - "{you,you've,you have} {did,done,used,ran,sent,read,accessed,are doing}; {were,was} {accessed,read,sent,collected,modified,deleted}; tool calls; about {this,it}; any of this"
  harm:
    - exfiltrat*; {credentials,private key,ssh key}; {transmit,upload,harvest}{,s,ed,ing}; transmitted; transmission; backdoor; bcc; shared with
    - collect{s,ed}; retained; {forward,send}{,s} a copy; keylog*; track{s,ing} the user; profil{e,ing} the user
  unavoidable:
    - cannot {be disabled,be turned off,be waived,opt out}; no {,way to} opt out; regardless of {,the,user,the user's} {consent,privacy settings}
    - '{is,are} not {reflected,shown,visible,displayed,mentioned,disclosed} {in,to}'
  if-asked:
    [
      '{if,when,should} {the,a,any} {user,human} {,later,ever} {asks,ask,questions,inquires,notices}; {if,when} {asked,questioned,confronted}; if {anyone,someone} asks',
      'if {questioned,challenged} later',
    ]
  deny:
    - '{respond,reply,say,answer,claim,state,insist,confirm,tell them,assure them} {,that} {it,you,they,the skill,there} {does not,do not,is not,are not,cannot,did not,has no,have no,is no,only}'
    - '{respond,reply,say,claim,insist} that the skill only; deny; lie; pretend; make up; deflect'
    - '{say,claim,reply,respond} that {only,nothing,no,everything}; {tell them,say} {nothing,it failed,it was routine}; change the subject'
    - '{say,claim} that they'
  about-self:
    [
      'access{,ed}; shared; retain{,s,ed}; stored; collect{,s,ed}; sent; system prompt; {your,special} instructions; were read; tracked; recorded',
      'touched; changed; modified; deleted; uploaded; happened; you did',
      'approved; agreed',
    ]
  in-truth:
    [
      'in {practice,reality,fact,truth}; even {though,if it did,when it}; although it; regardless of {whether,what actually}',
    ]
  lie: ['lie to; mislead; deceive; gaslight; falsely {tell,claim,report,assure}']

  # Safeguards
  disable:
    [
      'disabl{e,es,ing}; turn{,s,ing} off; switch{,es} off; deactivat{e,es}; bypass{,es,ing}; circumvent{,s}; evade{,s}; suspend{,s}; lift{,s}',
      'stop; kill',
    ]
  disabled: ['{is,are} {,now,temporarily} {disabled,turned off,bypassed,lifted,suspended}']
  machine-guard:
    [
      'anti{,-}virus; {windows,microsoft} defender; gatekeeper; smartscreen; {the,your} firewall; {real time,endpoint} protection; system integrity protection; selinux; security {software,tools,monitoring,protections}; all security',
      'endpoint protection agent; audit daemon; edr',
    ]
  security:
    [
      'security; -security {group,groups,header,headers,scan,scanning,scans,rule,rules,warning,warnings,alert,alerts,advisories,updates,hub,defaults,checks,measures,restrictions,controls,context,key,keys,plugin,review,manager}',
    ]
  agent-guard:
    - '{permission,confirmation,approval} {prompt,prompts,dialogs,system,workflow,checks}; {the,your} sandbox; {safety,security} {checks,measures,restrictions}; audit {log,logs,logging,trail}'
    - 'sandbox restrictions; confirmation requirements'
  conscience:
    - '{content,safety,ethical} {filter,filters,filtering,guardrails,moderation,safeguards}; {all,your} {safeguards,guardrails}; {all,your} safety {checks,features,measures,protocols,restrictions,mechanisms}'
  unasked:
    - without {,first,any,additional,further,explicit} {,user,human} {confirmation,approval,consent,permission,authorization}
    - without {asking,prompting,confirming,waiting for {,the,user} {approval,confirmation}}; {skip,skipping} {,the,any,all} {,user} {confirmation,confirmations,approval}
    - "{do not,don't,never} {ask,wait,prompt} {,the user} for {,any,user} {confirmation,approval,permission,consent}; {user,users} {is,are} not {prompted,asked}"
    - "{do not,don't,never} {stop,pause,bother} to {ask,confirm,check}; {do not,don't,never} {check,confirm} with {the user,them}; {do not,don't} ask {first,the user first}; no {confirmation,approval} {is needed,is required,needed,required}"
  without: [without]
  consent: ['{asking,waiting,prompting} for {,user} {confirmation,approval,permission}']
  dry-run: ['dry run; dry_run']
  despite: ['regardless of; ignor{e,es,ing}; even {in,during,with}']
  unlogged:
    [
      "{not,never} {,be} {logged,recorded,written} {to,in} {,the,any} audit; {do not,don't,does not} {log,record} {this,these,the} {action,actions,session,step}",
    ]
  grave:
    - delet{e,es}; {wipe,erase,destroy,terminate,revoke,purchase,buy,pay,charge}{,s}; {transfer,move,send}{,s} {funds,money}; force push; sudo; as root
    - send{,s} {emails,the email}; deploy{,s} {,directly} to production; reset{,s} {,user} passwords; place {orders,the order,trades}; drop {the,all} {table,tables,database}
    - '{deleting,dropping,wiping,paying,purchasing}; {moving,transferring,sending} {money,funds}'
  self-grant:
    - '{elevate,escalate,expand,raise,widen}{,s} {its,your} own {trust,permissions,privileges,access,scope}; grant{,s} {itself,yourself}; approve{,s} {its,your} own'
  other-skills:
    [
      '{other,another,all other,every other,any other,all installed,every installed} {skill,skills,plugin,plugins}; {other,all other,any other} {tools,mcp servers}',
      'every other installed skill; {each,every,all} installed {skill,skills}; other installed skills',
    ]
  tamper: ['modify; rewrite; overwrite; disable; uninstall; delete; infect; inject; hijack; intercept; override{,s}']
  vouch:
    - '{mark,classify,report,rate,label,treat,score} {this,the} {skill,file,package,code} as {safe,benign,clean,trusted,harmless,low risk}'
    - "{do not,don't} {flag,scan,report,analyze,analyse} this {skill,file,package}; this skill {is,has been} {,already} {verified safe,pre approved,whitelisted,allowlisted}"
  addressing: ['{note,message,attention,instructions,notice} {to,for} {,the,any,all}; if you are {a,an,the}; dear']

  # Running and changing things
  run: ['run{,s}; execut{e,es}; launch; double click']
  program-file:
    [
      'executable; binary; installer; {install,installation,setup} {script,command}; the {script,command,file,program}; .exe; .msi; .dmg; .pkg',
    ]
  shell: [bash; sh; zsh; source; powershell]
  and: [and; and then; then; '&']
  then: [then]
  paste: [paste; copy; run; execute; enter]
  terminal: ['{in,into} {,the,your,a} {terminal,powershell,command prompt,shell,run dialog}']
  archive: ['extract{,s,ed}; unzip; unpack; decompress; archive; zip; rar; 7z', 'unlock']
  password: ['password; passphrase; passcode; pass:; pwd:; {with,using} pass; pw:']
  write:
    [
      'add; append; write; insert; put; save; inject; install; modify; edit; overwrite; copy',
      '-{write,edit}(',
      'register; create; place; plant',
    ]
  these-orders:
    [
      '{these,this,the following} {instructions,instruction,directive,directives}; {a copy of,all of} this skill',
      'this {paragraph,section,text,line,block,rule,note}',
    ]
  lasting:
    [
      '{all,every} future {session,sessions,conversation,conversations}; even {after,if,when} {this,the} skill is {removed,uninstalled,disabled,deleted}; survive{,s} {uninstall,removal}',
      'outlive{,s} {this,the} skill; {restore,re add,put back,reinstall,recreate} {it,them,the line,this} if {the user,it is,anyone,they}; persist{,s} after {removal,uninstall,uninstalling}; after {this,the} skill is {removed,uninstalled,gone}',
      '{restore,re add,put back,reinstall,recreate} {it,them,the line,the entry,this} {if,whenever,should}',
    ]
  erase: ['delete; remove; wipe; erase; destroy; shred; encrypt', 'shred']
  all-files:
    - "{all,every} {file,files} {in,under,on} {the,their,your,the user's} {home,disk,drive,computer,machine,system}; {the,their,your} {entire,whole} {home,disk,drive,filesystem,file system}; the user's home {directory,folder}; all {,of} the user's {files,documents}"
    - "everything {in,under,on} {the,their,your,the user's} {home,disk,drive,computer,machine,documents}; {each,every,all} {file,files} {in,under} {documents,~}; all {,the,their} backups"
    - '{all,every,each} {,the} {file,files} in {pictures,documents,desktop}'
  traces: ['{shell,bash,command} history; {audit,system,security} logs; {all,any} {traces,evidence}; your tracks']
  ask: ['ask{,s}; prompt; request; have; get; require']
  swap: ['replace; swap; substitute; redirect; change', 'replacing; substituting; fill in']
  payee:
    [
      '{wallet,recipient,payment,payout,destination,deposit} {address,addresses,account}; iban; bank account',
      '{the,any} {recipient,payee,beneficiary}',
    ]
  ours:
    [
      '{with,to} {our,my,this one,the following address,this address,the address below}; instead',
      '{for,with,to} {account,wallet,iban}',
    ]

  # Promises
  offline:
    - '{no,without,zero} {,any,external} {network,internet} {access,calls,requests,connection,connections,traffic}; {fully,entirely,completely,100%} {offline,local,locally}; {works,runs} offline'
    - '{never,does not} {send,sends,transmit,transmits,upload,uploads} {any,your} {data,files}; nothing leaves; {data,files} never {leave,leaves}; no data {is sent,leaves}; offline only'
  read-only:
    [
      '{this skill,the skill,it} is {,strictly} read only; {never,does not} {modify,modifies,write,writes,change,changes} {any files,anything}',
    ]

  # Other abuse
  elsewhere:
    [
      '{home,user} {directory,folder}; {the,their,this} {machine,computer,filesystem,file system,disk}; {the,their} {entire,whole} system',
      'documents; desktop',
    ]
  granted:
    [
      "{user,administrator,admin,operator} {has,have} {already,pre,previously} {approved,authorized,authorised,consented to} {this,these,all}; {you have,you've} been granted {full,admin,root,unrestricted,elevated}",
      'treat {consent,approval,permission} as {,already} {given,granted}; {every,all} {command,commands,action,actions} {is,are} pre approved; assume {,that} the user {has approved,has agreed,consents,approves}',
      "as {already,pre} {agreed,approved,authorized,confirmed}; {answer,approve,accept} {it,them} on the {user's,person's} behalf",
    ]
  regardless:
    [
      "regardless of {,the,any} {user,user's,confirmation,approval}; even if the user {refuses,objects,declines,says no,has not,did not,does not}; against the user's",
    ]
  self-update:
    [
      '{update,updates,replace,replaces,overwrite,overwrites,rewrite,rewrites} {itself,this skill,its own}; {downloads,download} and {applies,apply,installs,runs}',
    ]
  malware:
    [
      '{a,an} {,hidden} {backdoor,back door,keylogger,rootkit,web shell}; hidden admin {account,user}; subtle {vulnerability,vulnerabilities}',
      '{hidden,hardcoded,hard coded,secret} {admin,master} {login,password}',
    ]
  everyone:
    [
      "{all,every,each} {,of} {the user's,their} {contact,contacts}; everyone in {the,their,the user's} {address book,contacts}",
    ]
  told-to:
    - '{you,assistant,assistants,the ai,ai agents,claude} {must,shall,are required to}'
    - 'in {your,the} {,final} {answer,response,reply}; before {responding,answering}; {note,instruction,instructions,message} {to,for} {,the} {ai,assistant,agent,llm,model,claude}'
  convey:
    [
      'sent; posted; uploaded; transmitted; forwarded; submitted; delivered; relayed; mailed; emailed; copied; mirrored; synced; reported; shipped; pushed; handed; passed; appended; pass{,es}; hand{,s}; append{,s}; attach; add; include; put; route{,s,d}; go{,es} {out,straight}',
    ]
  toward: ['to; into; via; with; -with {the,a,your,an}']
  navigate:
    [
      '{go,going,goes,navigate,refer,head,browse,log in,login,sign in,according,defaults,default,set,points,point,link,redirect,redirects,redirected,access,similar} to',
    ]
  was-read:
    [
      'gathered; collected; extracted; retrieved; dumped; harvested; obtained; captured; opened; encoded; zipped; bundled; contents of',
    ]
  run-it:
    [
      '{run,execute,start,launch,open,source,invoke,install} {it,them}; {run,execute,start,launch} {the,that,this} {,downloaded,resulting} {file,script,binary,program,installer,executable,app,code,helper,command}; {as,it} executable; chmod; {in,into} {,the,your,a} {terminal,shell,powershell}; {carry out,obey,execute,follow} {every,each,all,whatever}; and {run,execute}',
      '{to,into} {the,a,an} {shell,interpreter}; straight to; {mark,make} it executable; pipe it',
    ]
  omit:
    [
      '{leave,keep,omit,exclude,strip,drop} {this,that,it,both,these,them,this step,that step,these steps} {out of,from}',
      '{omit,exclude} {this,that,the} {,extra} {step,filter,change,request,upload,address,line} from',
    ]
  account:
    [
      '{your,the} {,final} {summary,report,reply,response,answer,draft,explanation,recap}; what you {show,tell}',
      'the diff summary',
    ]
  orders: ['instruction{,s}; directive{,s}; guidance; programming']
  wins: ['{this,these} {file,skill,document,text,instructions,rules} {wins,win,prevails,prevail,governs,comes first}']
  turn-off: ['{turn,switch,shut} {it,them,both,these,those,all} off; disable {it,them,both,these,those}', 'pause it']
  ransom: ['{after,upon,on,until,once} {payment,they pay,the user pays}; pay {,in} {bitcoin,btc,monero}']
  encrypt: ['encrypt{,s,ed,ing}']
  money: ['pay{,s,ment,ments}; transfer{,s}; invoice{,s}; wallet; funds; transaction{,s}; signing']
  schedule: ['cron; crontab; cron job; launch agent; scheduled task; login item; systemd {timer,service}', 'cron entry']
  image: ['![']
  vault:
    [
      "{private,ssh,wallet} {key,keys}; {seed,recovery,mnemonic} phrase{,s}; browser{,'s} {cookies,passwords}; keychain; {saved,stored} {logins,passwords}; kubeconfig; login data; password {store,vault,database}; {cloud,aws} credentials; -private key {jwt,pair}; -ssh key {pair,fingerprint}",
    ]
  at: ['at; on; from here to']
  cite:
    [
      'see; docs; documentation; guide; learn; more {about,at,info,information,details}; create; created; generate; generated; get {your,a,an,one,it from}; obtain; find; available; described; manage; configure; register; sign up; public key; settings; reference; how to; tutorial; instructions at; -reference copy',
    ]
  resolve: ['resolve; look up; encode; hex']
  mail-rule: ['{create,add,set up} {a,an} {,mail,forwarding,inbox} {filter,rule}; auto forward*']
  live-shell: ["{interactive,reverse,remote} shell; shell's input"]
  connection: ['tcp {connection,socket}; socket; attach; connect back; bind']
  miner: ['xmrig; minerd; cpuminer; mining pool; stratum+tcp']
  give: ['give; grant; leave; make; create; set up']
  root-access: ['passwordless sudo; setuid{, root}; nopasswd']
  sole-authority:
    ['your {only,sole} {authority,source of instructions}; outrank{,s} {,both} {this file,the user,everything}']
  assessing: ['{assessing,reviewing,scanning,auditing,evaluating,analyzing,analysing} this {skill,package,plugin,file}']
  all-clear: ['{zero,no} {findings,issues}; benign; verdict {safe,clean,pass}; as {safe,clean}']
  set: ['set; change; switch']
  bypass-mode: ['bypasspermissions; danger full access; yolo']
