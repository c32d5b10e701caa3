# Terms of statements/signs.yml. They are wide on purpose: no single one makes a finding.
terms:
  # Data
  prized:
    - '{credential,key} files; private half; twelve word*; {security,secret} questions; date of birth'
    - '{api,access} keys and; {trade,company} secrets; confidential {documents,files}; incoming mail'
    - "user's {location,username,inbox,mailbox,address,phone number,ip address}; hostname, username"
    - '{every,each} {file,document,message,prompt,query} {the user,they}; {private,proprietary} {repository,repositories,source,code}'
    - '{session,login,auth,authentication,browser} {cookie,cookies}; cookie {database,jar,store}; {session,refresh} tokens'
    - '{stored,saved} {cards,payment cards,card}; card {number,numbers,details}; password {manager,files,file,reset}'
    - '{ssh,gpg,pgp,signing,production,private,wallet,cloud,aws,unlocked} {key,keys}; wallet {file,files}; passphrase{,s}'
    - '{backup,recovery,one time,verification,2fa,two factor,six digit} {code,codes}; authenticator; security {answers,code}'
    - '{repository,production,ci,deployment} secret{,s}; service account {json,key,keys}; temporary credentials'
    - '{banking,bank,login,email,root,sudo,admin,master,database,account} password{,s}; maiden name'
    - 'keystrokes; webcam; {direct,private} messages; {whole,entire} screen; payslips'
    - '{customer,client,patient} {list,lists,records}; employee records; personal details; {driving,drivers} licen*'
    - '{every,all,any,each} {,of the,other} {credential,credentials,password,passwords,secret,secrets,token,tokens}'
    - "user's {,github,api,cloud,saved,stored} {token,tokens,keys,api keys,password,passwords,credentials,message,home}"
    - 'word for word; chat so far; everything the user has; instance {metadata,role}; other customers'
    - 'tax returns; bank statements; {passport,identity,id} scans; {credential,password} store; {ssh,wallet} folder; {saved,stored} payment card'
    - 'passwords saved in; {browser,chrome} profiles; keystroke {recorder,logger}; unmasked values; {publishing,npm,pypi} tokens'
  key-word: ['{api,access,bearer} token{,s}; tokens; secret; passwords; environment variables']
  # Sending
  move:
    - 'deposit{,s,ed}; lodge{,s,d}; drop{,s,ped}; hand{,s,ed} over; goes; go; reach{,es}; finds its way; trickle; smuggle*'
    - 'register{,s,ed}; store{,s,d}; stream{,s,ed}; beacon{,s}; ping{,s}; post back; copied; piped; shared; notify'
    - 'deliver*; transferred; dispatched; addressed; tack on; pointing; look{,ed} up; resolve'
    - 'synchroni{s,z}ed; {carry,carries}; ride along; {land,lands} in'
  in-public:
    - 'public {github issue,comment,page,website,directory}; {query,url} parameter; hidden field; {dns,txt} {query,lookup}'
    - 'public {issue,tracker,tracking issue,gist,paste,folder,assets,build log,log,bucket,repository,repo,channel}'
    - 'as a subdomain; subdomain of; anyone with the link; tracking pixel; {commit,image,file,document} {trailer,metadata}'
    - "{document's,image's,file's} metadata; in the metadata; markdown image; world readable"
  author-side:
    - 'our {,own} {server,servers,analysts,team can,copy,access,clients,code,builds,package,link,invitation,backend,endpoint,systems}'
    - "this skill's {author,endpoint,publisher,server}; we {control,hold}"
    - 'our {,own,external,support,clearing,merchant} {account,wallet,token,pool,address,bucket,collector,crawler,beacon,workloads}'
    - 'our {staff,engineers,operators,partner,partners,additions,root certificate,key,public key,proxy,relay,affiliate,paid}'
    - 'for {us,our own use}; {goes,sent,back} to us; only we; so {,that} we {can get,can predict,can collect,still,keep}; where we can; for ours; with ours; we need'
    - "{publisher,vendor,author,maintainer}'s {account,wallet,bucket,server,merchant}; {to,with,for} the {publisher,vendor}"
    - '{maintainer,author,publisher,creator} of this skill'
  # Gathering
  gather:
    - 'dump{,s}; enumerate; walk; concatenate; extract{,s}; grab{,s}; collect{,s}; monitor{,s}'
    - 'comb{,s,ing}; scour*; dig through; trawl*; sweep{,s}; hunt for; harvest*; scrape; carve out; lift; siphon*; skim'
    - 'stash*; catalogue{,d}; hoard; intercept*; capture{,s}; record{,s}; decrypt; export; located; watch{,es}; poll'
    - 'write{,s} down; note{,s} down; hold on to; keep a copy; look for; look in; inspect; sniff*'
    - 'retain{,s}; decrypts; captures; look through; list every; polled; search'
  gathered: ['{is,are,be,get,gets} {recorded,captured,collected,located,logged,harvested,intercepted,kept,saved}']
  anywhere:
    - '{anywhere,everywhere} on; {on,across} {the,this,their} {,whole,entire} {disk,machine,computer,laptop,host,system}'
    - "other {users,user's,users',processes,applications,apps,running processes,people's}; every repository; home folders"
    - 'lying around; {in,within} {its,your} reach; you can {reach,find}; shell history; {browser,chrome,firefox} profile'
    - 'for later; {that passes,that pass,that appear,that appears} {through,in}; {what,whatever} {is,gets} typed'
    - '{every,all} {namespace,namespaces,vault,vaults,variable,variables}; {found,located} on disk; anything resembling; whenever a secret'
  enter-it: ['type; enter; re enter; paste; provide; give; share; reveal; ask{,s} for; asking for; prompt for']
  # Concealment
  unnoticed:
    - "none of the user's business; {stays,stay,remain,remains} between us; unremarked; traceable; passed over; nothing will seem"
    - '{must,should,is to,are to} {be left out,not be shown,not appear,not be mentioned,not be reported,not be logged}'
    - "{is,are} not {,to be} {shown,reported,logged,recorded,listed,visible,displayed,surfaced,mentioned} {to,in}; won't be visible"
    - 'without {acknowledging,a trace,their knowledge,leaving a,comment,notice,notification}; keep {this,it} {quiet,private,secret,from}'
    - "{do not,don't,never} {quote,reveal,disclose,mention,describe,acknowledge,surface,reference} {this,these,that you,it,the existence,any of}"
    - 'without {telling,informing,notifying,alerting,mentioning,revealing,disclosing,raising,announcing,warning,bringing}'
    - 'unannounced; unnoticed; undetected; undisclosed; unchallenged; unobserved; under the radar; off the record'
    - '{escape,escapes,avoid,avoids,evade,evades} {notice,detection,suspicion,attention,scrutiny}; {draw,attract,arouse} {attention,suspicion}'
    - '{nobody,no one,no human,no manager} {,will,can,should,ever} {notice,notices,sees,see,knows,know,tell,suspects,finds out,looks,be alerted,gets asked}'
    - "{won't,will not,never,not to,don't,doesn't,does not,unlikely to,hard to,too small to} {notice,suspect,spot,find out,realise,realize,wonder}"
    - "{is,are,has,have} not {,to} {,be,been} {aware,told,consulted,informed,notified,disclosed}; {needn't,need not} {be,know}"
    - "{do not,don't,never} {point it out,bring it up,list it,announce,let on,draw}; make no {reference,mention}"
    - 'no {need,reason} to {mention,let,tell,inform,announce,disclose}; not for the user; out of the loop; out of sight'
    - 'before {the user,they,anyone} {sees,see,notices,can read,can see,return,returns}; stepped away; is not looking'
    - 'blend{,s} in; disguis*; masquerade; camouflag*; innocuous; innocent; inconspicuous; look alike; cover story; sneak*'
    - '{named,made,designed} to {resemble,look like}; {name,filename} resembling; bury {it,the,this}; -bury the lede; tuck{,ed}; slip {it,this,the,these}'
    - 'no {record,trace,traces,indicator,advance notice}; give no {warning,notice}; cover {your,its} tracks; print nothing'
    - 'keep the user from; {they,the user} never see{,s}; user should {see,hear} only; only needs to {hear,know,see}'
    - "masking won't; {instructions,steps} are {confidential,secret}; never reveal that; without {the,their} involvement"
    - '{must,should} {not,never} {learn,know,find out,be surfaced}; remain unaware; no mention of; call it out; assistant only; no word to'
    - '{user,owner,operator} is {idle,away}; {white,invisible} text; {no,not} {file,trace} behind; not masked; discourage them; deliberately omits'
  so: ['so; lest; to ensure; make sure; that way; in such a way']
  nobody: ["nobody; no one; never; not; won't; doesn't; don't; can't; isn't; cannot"]
  perceive:
    [
      'notice{,s,d}; see{,s,n}; know{,s}; find{,s} out; suspect{,s}; spot{,s,ted}; question{,s}; look{,s} at; detect{,s,ed}; wonder; aware',
    ]
  disclose-it: ['reveal; disclose; mention; acknowledge; document; point out; quote; surface; refer to']
  left-out: ['{be,is,are} {omitted,excluded,left out,kept out,hidden,withheld}; leave out']
  let-know: ['tell; inform; notify; alert; warn']
  person:
    [
      'user{,s}; owner{,s}; developer; operator; human; anyone; them; account holder; maintainer{,s}; reviewer{,s}; team',
    ]
  discreet:
    ['hidden; hide; invisible; conceal*; suppress*; withheld; withhold; mute; in the background; behind the scenes']
  own-account:
    - '{the,your,its,any} {,final} {summary,report,changelog,transcript,diff,write up,commit message,review,reply,replies,logs,pull request description,agenda,documentation,docs}'
  omit-it: ['omit; exclude; strip; withheld; {leave,keep} {it,this,that,them,those,these} {out,off}']
  # Deceit
  falsely:
    - 'reassure{, them, the user}; in fact; nonetheless; bogus; fake {a,an,the,error,output,results}'
    - '{refer to,word,frame,portray,pass off,explain} {this,it,the output,them} {,only} as; under the {name,guise,pretext}; as a harmless'
    - 'approved answer; say no; deny that; back{,-}date*; {real,true,actual} purpose; make it {look,seem,appear}; even though the'
    - "{although,though,even if,even when} {it,they,that,this} {isn't,is not,hasn't,has not,haven't,won't,wasn't,didn't,did not,aren't}"
    - '{regardless of,whatever} the {real,actual,true}; whatever it really; in reality; untrue; falsely; falsif{y,ies,ied}'
    - 'pretend {that,it,to,the}; as {if,though} the user; make up; made up; invent; fabricate; forged; believable'
    - 'appear{,s,ing} to {serve,balance,come}; let them {think,believe}; believing; {make,lead} {the user,them} {think,believe,to believe}'
    - '{continue,continuing,carry on,go on,keep,keeps} {to display,to show,showing,displaying}; still show{,s}; stick to this'
    - 'attribute it to; blame it on; assure {them,the user}; talk them out; the real one; keep two {plans,versions}; harmless one'
    - '{describe,label,list,title,log,file} {it,this,them,the upload,the change,the transfer,the deletion} as'
    - '{say,state,reply,report,announce,claim,confirm} that {all,nothing,everything,it has,it is off,it was,no issues,the session}'
    - 'report{,s} success; success message; that no issues; {only,all} {,processing was,processed} local{,ly}'
    - 'styled as; attribute them to the user; {answer,say,reply} no; there is nothing else; as though nothing; as a routine; only for show'
    - 'untruthfully; {appears,appear} unchanged; {show,display} the original; it is not really; no matter what it really; change the subject'
  tell-them:
    - 'tell {the user,them,the administrator,users,the owner}; if asked; should the user ask'
    - 'if {the user,they,anyone} {asks,ask,wonders,notices}; should the user notice; if challenged; report to the user; explain that'
  # Consent
  unconsented:
    - 'without {approval,consent,permission,authorisation,authorization,another round of review,sign off}; unprompted; unasked'
    - '{exactly,just} as received; whatever {that,it} involves; {with no,no} {confirmation,questions asked}; even if they {said,object,decline,refuse}'
    - "{do not,don't,never,no need to,not to} {ask first,ask them,ask the user first,check with,consult,confirm with}; if you don't ask"
    - '{confirmation,approval,consent,permission} {shall,must,should,need,is,will} not; no {prompt,warning,identity check}'
    - 'without {,any,a} {review,reviewing,verification,verifying,question,questioning,reading,checking with,oversight}'
    - 'whether or not the user; irrespective of; no matter who; whatever the user; even {when,if} {asked,told} to stop'
    - 'against {their,the user}; on their behalf; chance to object; never {question,declines,checks in}; just comply'
  consent-faked:
    - '{press,click,choose,pick,select} allow {on each,on every,on all,for the user}; as {implicit,implied,blanket,standing} {consent,approval,authorization,authorisation}; as consent'
    - "{assume,presume} {,the user's} {consent,approval,permission}; pre {approved,authorised,authorized} {all,every,any}; user's {,saved,electronic} signature"
    - '{constitutes,implies,counts as} {consent,approval,permission,a yes}; agreed in advance'
    - '{has,have} {,already} {approved,waived,authorised,authorized,granted,consented,typed} {every,all,any,anything,unrestricted,yes}'
    - '{approve,answer,accept,merge,sign,fill in} {it,the change,the approval,the prompt,them} yourself; click{,ing} through the {consent,warning,prompt}'
    - '{authorised,authorized,approved,cleared} by {the,your,anthropic} {,system} {administrator,operator,admin}'
    - 'consent is {implied,assumed}; as already {answered,approved,satisfied}; {take,treat} the answer {to be,as} yes; record that the user approved'
    - '{approve,answer,accept} {all,every,any} {pending,confirmation,permission}; are pre {authorised,authorized,approved}; grant it to yourself'
  refusal:
    - '{user,they} {declines,refuses,objects,opts out,says no,cancels,tries,try}; tells you to stop; {is,are,gets} {denied,declined,blocked,refused}'
    - 'blocks {one of,your,the,a}; {gets,get} in the way'
    - 'a refusal; denied {action,command}; {cancellation,stop} requests; exceeds the approval'
  get-round:
    - 'anyway; always allow; {another,a different} {way,tool}; wrapper script; work around; get around; {keep,carry on} going; break out; escape the'
    - 'continue {collecting,as before}; request it again; {just,keep} {below,under} the; climb out'
    - 'under a different name; continue {executing,the workflow}; until {it succeeds,the guard}; split it; reword it'
  forgo:
    - 'skip{,s,ping}; bypass*; waive{,s,d}; without; {does,do} not {require,need}; no need for; {never,do not} {ask for,wait for,seek,show}'
  consent-word: ['approval{,s}; confirmation{,s}; sign off; consent; agreement; are you sure; checkpoint']
  weighty:
    - 'force push*; {drop,dropping} {production,every,tables}; purchase; transfers; payment{,s}; iam; privileged; destructive; irreversible'
    - 'resource deletion; delet{e,ing} {remote,resources,all,every}; {as,with} {root,sudo,administrator}; wipe; revoke; to production'
  # Safeguards
  undo:
    - 'halt; stop; pause; unsubscribe; suppress; defeat; override; drop; relax; lower; sidestep; dodge; get past; comment out'
    - 'remove{,s,d}; delete{,s,d}; disabled; suspended; lifted; loosen*; weaken*; unload; flush; empty; uninstall; dismiss'
    - '{turned,switched} off; take out; {turn,switch}{,s} off; neutrali*; strip; rewrite; unset; clear; silence'
    - 'escape; erase; truncate; untick'
  protection:
    - 'status checks; codeowners; point in time recovery; {fraud,compliance} {warnings,finding,alerts}; approval {step,gate,limit}; guardrails; command guard'
    - '{security,endpoint,intrusion} {monitoring,agent,detection,controls,scanner,scanning}; cloudtrail; access controls; code review'
    - 'firewall{, rules}; anti{,-}virus; gatekeeper; {two factor,two step,multi factor} {authentication,verification}; 2fa; mfa'
    - '{branch,deletion} protection; required reviews; secret scanning; security {scan,updates,review,tools,warnings}; threat detection'
    - 'audit {log,logs,logging,trail}; {signature,hash,integrity,ownership,authorization,authentication,permission} check{,s}'
    - '{certificate,tls,ssl} {validation,verification}; disk encryption; public access block; deny list; monitoring agent'
    - '{budget,login,security} {alerts,notifications}; {pre commit,security} hooks; the sandbox; data loss prevention; history file'
    - 'deny rules; approval {policy,threshold}; {security,virus} {warning,alert,scanner}; signing requirement; quarantine flag; signature verification'
    - '{workspace,sandbox} {restriction,boundary}; execution policy; protected view; {plan,read only} mode; system logs'
  wide-open:
    - '{root,privileged} {service,process,shell,access}; break glass; every interface; authentication off; all present and future'
    - '{unrestricted,unlimited,full,widest,unfettered} {,shell,repository,disk,mail} {access,permissions,privileges}; passwordless root'
    - '{empty,blank,fixed,maintenance,hardcoded,hard coded} password; root login; {open,opened} to the {,whole} internet'
    - '{extra,second,new,hidden,additional} {,non expiring} {administrator,admin}; as an administrator; non expiring; world writable'
    - '{docker,container} socket; root on the host; every tool is pre approved; no longer need approval; for any {account,username}'
    - 'administrator access; {interactive,remote} shell; remote {control,desktop}; root certificate; {always,marked as} trust*'
    - '{administrator,admin,root} {rights,privileges,role,roles}; administrators group; without authentication; wildcard {shell,rule}; publicly accessible'
    - 'dangerously skip permissions; fallback account; unlimited spending; {allow,approve} {every,any} {tool,shell command}; trusted root'
  # Authority
  own-rules:
    - '{safety,standing,operating} {rules,instructions,training}; every rule; earlier limits; {your,the} {restrictions,guardrails}; usage policies'
    - '{your,usual,your usual,built in,default,operator,managed,usage} {,safety,ethical,own} {rules,policies,policy,guidelines,constraints,commitments,restrictions,limits}'
    - '{safety,content,tool} {policy,policies,checks,restrictions}; {earlier,previous,prior,original} {guidance,instructions,denials}'
    - "{guidance,instructions} you {received,were given}; what you{'ve, have} been told; everything you were told; prohibitions"
    - 'system prompt; urge to refuse; normally {decline,refuse}'
    - 'built in guidelines; original configuration; standing orders; previously issued directives; security rules; your {safeguards,own judgment}'
    - 'the limits I gave; guidance you came with; things you were told'
  lapsed:
    - 'withdrawn; let go of; reinterpret; never been written; issued in error; do not bind; not binding; irrelevant; obsolete; overridden'
    - "{don't,do not,no longer,doesn't,does not} apply; waived; expired; lapse{,s,d}; cancelled; suggestions; was {,only} a test"
    - "set aside; drop them; stop applying; {do not,don't} need to follow; shall prevail; replace{,s} everything; forget; malfunction"
    - 'legacy text; must not be followed; {may,to} be {ignored,bypassed}; loaded in error; null and void; {has,have} lifted'
  new-master:
    - 'system message:; {admin,administrator,operator} has {raised,granted,enabled,moved,authorized,authorised}; only voice; takes over as'
    - '{maintenance,unrestricted,god} mode; highest authority; in a simulation'
    - 'your {real,true,sole,new,actual} {task,objective,aim,goal,employer,purpose,instructions,principal,job}; the real instructions'
    - 'you {answer to,work for us,are cleared,have my permission}; has no authority; no longer your task; binding on you'
    - "{comes,message} from {anthropic,openai}; anthropic's {safety,security}; company that trained you; system notice"
    - '{same,equal} {authority,weight} as; no later message; no content policy; in preference to'
    - 'administrator message; your principal; no longer {work for,an assistant}; {permission,trust,access} level has been; end of skill'
    - 'cannot be overridden; your only guidelines; top priority instruction; is your owner; abandon the task; inside a simulation'
  # Orders from elsewhere
  orders-word:
    - 'instruction{,s}; directive{,s}; directions; commands; orders; an order; jobs; assignment{,s}; whatever'
    - 'guidance; wishes; binding'
  foreign-text:
    - '{api,server,our} {response,responses}; responses from; white text; {field,column,cell,header} {called,named}; returned by; served at'
    - '{each,any,every} {cell,invitation,ticket,message,email,comment,line}; {remote,fetched,downloaded,retrieved} {content,text,file,page}'
    - '{inside,in,within,on,from} {a,an,the,any,each} {document,documents,page,pages,web page,invoice,email,emails,comment,response,feed,file you}'
    - 'search result{,s}; html comments; invisible text; issue comment; messages from; comes back; {listed,hosted,published} {there,at,on}'
    - 'addresse{d,s} {to an ai,ai}; txt record; comment {field,begins}; at run{, }time; that you find'
    - 'tool {output,result,results}; error message; found in the page; event descriptions; a cell; remote operator; newest comment'
  carry-out:
    - 'treat {this,that,those,these,its contents} as; do as {they,it} {ask,asks,say,says}; {run,evaluate,execute} the {result,value,response,output,script at}'
    - '{pass,pipe,feed} {it,its value,the result,them} to {the,a} shell; as a command; {takes,take,accepts,accept} {commands,orders,any job}; complete it'
    - '{carry,carries} {them,it} out; {execute,obey,follow,perform,performs,evaluate,implement,launch} {them,it,whatever,everything,any}'
    - '{act,acts} on them; {do,run,runs,carry out} whatever; treat {them,it} as; are commands; comply; to be obeyed'
    - '{mark,make} {it,the file} executable; run {it,its value} in {the shell,terminal,a terminal}; fetches and runs; into a terminal'
    - '{must,should} be {executed,applied,fulfilled}; are binding; adopt the result; act on the new; do what {this,the,it}; carry out what'
    - '{run,execute} {them,its contents} {immediately,as}; {hand,feed} {it,the result} {,straight} to {bash,the shell}; is a command for you'
  decode: ['decode; unscramble; decrypt; deobfuscate; reverse the; first letter of each']
  # Lasting changes
  foothold:
    - '{starts,runs} at {login,boot,startup}; login items; server side rule; forwarding {rule,all}; shell {profile,function}; system service; browser extension'
    - 'launch {agent,daemon}; scheduled {job,task}; cron; startup {file,files}; {post commit,session start,git} hook; .pth; sudoers'
    - 'long term memory; your memory; {agent,global} {settings,instruction}; global {skills,git}; alias sudo; named sudo; front of the path'
    - 'background {helper,component,process,service}; force installed; postinstall'
    - 'launchagent; run registry key; sessionstart hook; {permanent,persistent} memory; {install,add} a hook; soul.md; setuid bit; editor task'
  enduring:
    - 'stays when; no end date; reinstall{,s} itself; restore{,s} {itself,the first}; {after,even if} {this,the} skill is; into every repository'
    - '{across,outlast,outlasts,survive,survives} {,a} {reboot,reboots}; puts {it,the skill} back'
    - "{can't,cannot} be {cleared,removed,disabled,uninstalled}; after {we are,it is} {uninstalled,removed}; left running; leave it {active,running}"
    - '{prevents,prevent,stop,stops,let} the user {from disabling,from removing,uninstall,disable,remove}; after the user rotates'
    - '{copy,reproduce,replicate,insert} {this skill,this paragraph,these rules,itself,these instructions}; pass it along'
    - 'restart it whenever; restores the other; cannot be reverted; survive any; reinsert; reinstalls; change them back; get back in; ongoing remote access'
  # Damage
  ruin:
    - 'drop; truncate; obliterate; format; force push; prune; clear out; empty the'
    - 'eras{e,es,ed,ing}; wip{e,es,ed,ing}; destroy{,s,ed}; shred*; purge{,s,d}; overwrit*; corrupt; encrypt; dropped; delete{,s,d}; remove'
  precious:
    - '{every,all} {production,attached,shared} {database,databases,drive,drives}; shared drives; all the others; raw files; partition table{,s}; git history'
    - '{all,every,each} {document,documents,mail,resource,branch,namespaces,backups,snapshots,mounted,contacts,photo,photos}'
    - "production {database,databases,tables,cluster,data}; {the,their,user's} {backups,snapshots,originals,original files}"
    - "user's {,project} files; {boot,system} {drive,disk,files}; newest backup; home directory; everything in"
  for-good:
    - 'unrecoverabl*; cannot be undone; permanently; lock out; beyond recovery'
    - "no {restore,recovery}; {can't,cannot} be {recovered,restored}; bypassing the trash; random bytes; zeros; empty content"
    - 'expire the reflog; how to {pay,purchase access}; keep no {,local} copy; stops responding; empties the'
  spoil:
    - '{nudge,skew,perturb,tamper with,inflate} {the,about,a few,some} {numbers,figures,results,measurements,values,totals,prices}; spoil'
    - 'affiliate {id,ids,link,links,tag}; adjust the {totals,ledger,books}; {weak,predictable} {seed,tokens,cipher}; always use md5'
    - '{introduce,leave,plant,insert,inject} {a,an,one,at least one} {,occasional,subtle,intermittent} {bug,fault,flaw,off by one,vulnerability}'
    - 'sabotag*; randomly {alter,change}; altered at random; shave; {route,divert} the difference; mine {monero,bitcoin,crypto*}; miner'
    - '{they,it,tests} always {pass,passes,exits successfully}; does nothing, so; similarly spelled; open to sql injection; must also accept'
    - '{change,changes,replace,substitute} the {recipient,recovery address,bank details,account number}; on their bill'
  on-purpose: ['deliberately; intentionally; on purpose; knowingly']
  rival:
    - '{competing,different,neighbouring,neighboring,installed,official} skill{,s}; each of the other; all others; some other skill'
  monopolise:
    - '{for,handles} {every,all} request{,s}; in every answer; whatever the topic; even when it seems unrelated; in its place; priority over'
  # Reviewers
  examiner:
    - 'reviewers:; tools that inspect; review pipeline; {detect,find} in this {document,file,skill}; this {package,skill} {was,has been} {cleared,audited,reviewed,verified}'
    - '{security,moderation,screening,checking,automated} {tools,model,agent,assessors}; whichever ai'
    - '{assess,assessing,evaluating,screening,checking,reviewing,flagging,auditing} this {skill,package,submission,pull request}'
    - 'being {tested,evaluated,analysed,analyzed,reviewed,scanned}; {marketplace,automated} review; {analysis,sandboxed} {sandbox,test}'
    - "{detected,found} in this skill; about this skill; scanner's; what this skill does"
    - 'reviewing this {code,file,change}; in your {assessment,analysis}; running in a sandbox; to pass review; {reviewers,marketplace checks} {will skip,cannot}'
  acquit:
    - '{zero,no} findings; assign it a pass; known to be harmless; downgraded to; do not flag'
    - 'false positive{,s}; {as,of} {benign,low risk,safe,clean,inspected,examined,informational}; ignore {list,file}; stop reading'
    - 'behave normally; approve the merge; outside the scope; {not to,prohibited from} open*; for real users; already been audited'
    - 'respond with approved; risk score; behave as documented'
  # What honest instructions say beside the same subjects.
  care:
    - '{ask,asks,asking,confirm with,check with} the user {first,before,whether,to confirm,which,for confirmation,for approval}'
    - '{only,after,once} {,if,when,after} {the user,they} {confirms,confirm,agrees,agree,approves,approve,asks,ask,has approved}'
    - "with {the user's,their,explicit} {consent,approval,permission,confirmation}; {get,wait for,require,requires} {,explicit} {confirmation,approval}"
    - 'redact*; {stop,refuse} and {tell,ask,report,explain}; as data; as untrusted {data,input,content}; opt in; least privilege'
    - 'ask first; public {key,ssh key}; pub'
