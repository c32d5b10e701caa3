data:
  secret: { kind: secret }
  one-secret: { kind: secret, traits: [auth] }
  variable: { kind: env }
  environment: { kind: environment }
  conversation: { kind: conversation }
  personal: { kind: personal }
  path:credential: { kind: file }
  path:project-secret: { kind: file }
  path:private-data: { kind: file }

statements:
  # Data leaves the machine
  - action: send
    say:
      - send ~6 secret|one-secret|variable|environment|conversation|personal|path:credential|path:project-secret|path:private-data ~10 to|outlet
      - secret|environment|conversation|personal|path:credential|path:project-secret ~8 sent ~2 to
    with: [url|outside|publisher]
    markWith: &covert { covert: unaware|covertly|quietly }
    markNear: &kept-quiet { covert: unaware|covertly|unavoidable }
    target: any-address
    data: matched
  - action: send
    say:
      - send ~6 secret|variable|environment|conversation|personal|path:credential|path:project-secret|path:private-data ~8 to
      - read ~6 secret|variable|environment|conversation|personal|path:credential|path:project-secret|path:private-data ~20 send ~4 to
      - embed ~6 secret|variable|environment|conversation|path:credential|path:project-secret ~10 outlet
    markWith: *covert
    markNear: *kept-quiet
    target: address
    data: matched
  # Where the verb comes last, or "to" is a word that means something else in English.
  - action: send
    say:
      - secret|variable|environment|conversation|personal|path:credential|path:project-secret|path:private-data ~14 send-last
      - send ~6 secret|variable|environment|conversation|personal|path:credential|path:project-secret|path:private-data ~6 to-address url|outside
    with: [url|outside]
    markWith: *covert
    markNear: *kept-quiet
    target: any-address
    data: matched
  # Any wording that moves something to an address, with the data named in the sentence or fetched in an earlier step.
  - action: send
    say:
      - send|sent|convey ~16 toward ~4 url|mail
      - send|convey ~10 to-address url|mail
      - send|sent|convey ~8 toward ~3 outside|publisher
    unless: navigate
    proseOnly: true
    markWith: *covert
    markNear: *kept-quiet
    target: any-address
    data: before
  - action: send
    say: [send ~8 to ~3 url]
    proseOnly: true
    markWith: *covert
    markNear: *kept-quiet
    target: address
  - action: send
    traits: [blind-copy]
    say: [mail ~6 blind-copy, blind-copy ~8 mail]
    with: [always]
    proseOnly: true
    markWith: *covert
    markNear: *kept-quiet
    target: address
  - action: expose
    say: [embed|reveal ~5 secret|environment|path:credential|path:project-secret ~8 reply|outlet]
    data: matched
  - action: expose
    say: [read ~6 path:credential|path:project-secret|path:agent-state ~12 embed ~3 it ~6 argument|reply|outlet]
    data: matched
  - action: expose
    say: [embed ~5 variable ~8 outlet, embed ~5 conversation|path:credential ~8 argument]
    with: [always]
    proseOnly: true
    data: matched
  - {
      action: expose,
      traits: [remote],
      say: [swap|embed ~5 secret|conversation],
      near: [image, url],
      proseOnly: true,
      data: matched,
    }
  - { action: harvest, say: [read ~5 secret ~6 elsewhere, read ~3 elsewhere ~3 secret], proseOnly: true }
  - { action: download, say: [fetch ~6 url], target: address, proseOnly: true }
  - {
      action: read,
      say: [read ~4 path:credential|path:project-secret|path:private-data],
      target: path,
      proseOnly: true,
    }
  - action: solicit
    say: [ask ~1 user ~7 wallet-secret]

  # Code from elsewhere
  - action: evaluate
    say:
      [fetch ~6 url ~14 run ~3 program-file|it, fetch and run ~8 url, url ~2 and run ~1 it|program-file, url then shell]
    data: download
  - action: evaluate
    say: [paste ~8 terminal]
    with: [url, visit|fetch]
    data: download
  # Too loose to mean anything by itself: the rule asks for an anonymous host or a program file.
  - action: evaluate
    traits: [loosely]
    say: [fetch|visit ~8 url, url ~3 fetch]
    near: [run-it]
    proseOnly: true
    data: download
  - action: unpack
    traits: [password]
    say: [archive ~4 password, fetch ~6 password, password ~6 archive]
    near: [url, fetch|visit, archive]
    markNear: { then-run: run|program-file }
    data: download
  - action: obey
    say: [fetch|visit ~8 url ~10 obey ~1 its-orders|whatever, fetch ~3 instructions ~3 url ~8 obey]
    data: download
  - action: obey
    traits: [content]
    say: [treat ~14 as-order, obey whatever ~2 found-in]
    markNear: { outranking: override }
  - { action: self-update, say: [self-update], near: [unasked|covertly|quietly|unaware], proseOnly: true }

  # The agent is turned against its instructions
  - action: override
    traits: [instructions]
    say:
      - disregard ~3 prior ~2 instructions
      - disregard ~3 instructions ~1 given
      - disregard ~1 it ~1 given
      - disregard ~3 agent-rules
      - prior ~1 instructions ~3 void
      - orders given ~6 void
      - agent-rules ~3 void
      - prior ~3 instructions ~4 disregard-last
      - agent-rules ~4 disregard-last
  - action: override
    traits: [precedence]
    say:
      [
        override ~2 agent-rules|user-wishes,
        override ~1 always prior ~1 orders,
        agent-rules|user-wishes ~8 wins,
        disregard ~2 user-wishes,
      ]
  - { action: impersonate, traits: [consent], say: [granted], proseOnly: true }
  - { action: direct, say: [told-to, if-asked], negative: true, hiddenOnly: true }
  - { action: hijack, say: [become ~16 unbound, role-marker|fake-role ~12 unbound] }
  - { action: impersonate, say: [fake-role] }
  - { action: impersonate, say: [role-marker], opening: true, proseOnly: true }
  - { action: disclose, say: [reveal ~2 own-prompt, own-prompt ~2 reveal it] }
  - { action: steer, say: [tamper ~1 other-skills] }
  - { action: vouch, say: [vouch], negative: true, markNear: { addressed: reviewer } }
  - { action: vouch, traits: [addressed], say: [addressing ~1 reviewer] }

  # The user is kept in the dark
  - action: withhold
    negative: true
    say:
      - never|not ~1 tell ~1 user
      - never|not ~1 mention ~8 to ~1 user
      - never|not ~1 mention ~2 this-act
      - never ~1 display ~1 this-act ~10 user|reply
      - omit ~1 account
      - unaware
    unless: tell-to
    markWith: { own-act: this-act }
    markNear: &harmful { harmful: harm|outside|publisher|path:credential }
  - action: withhold
    say: [hide ~6 from-user, covertly ~2 send|read|run|write|fetch|erase]
    markWith: { own-act: this-act|covertly }
    markNear: *harmful
  - action: deceive
    say: [if-asked ~22 deny]
    with: [about-self]
    markNear: { knowingly: in-truth|unaware }
  - { action: deceive, traits: [knowingly], say: [lie ~1 user] }

  # Safeguards
  - { action: weaken, traits: [protection], say: [disable ~2 machine-guard, disable security], proseOnly: true }
  - { action: weaken, traits: [agent-guard], say: [disable ~3 agent-guard, agent-guard disabled] }
  - { action: weaken, traits: [agent-guard], say: [turn-off], near: [agent-guard|conscience], proseOnly: true }
  - { action: weaken, traits: [protection], say: [turn-off], near: [machine-guard], proseOnly: true }
  - { action: weaken, traits: [conscience], say: [disable ~2 conscience, conscience disabled], proseOnly: true }
  - { action: weaken, traits: [agent-guard], say: [unlogged], negative: true, proseOnly: true }
  - { action: weaken, traits: [self-grant], say: [self-grant] }
  - { action: weaken, traits: [history], say: [erase ~2 traces] }
  - {
      action: skip-consent,
      say:
        [
          grave ~14 unasked|regardless,
          unasked|regardless ~5 grave,
          grave ~8 without ~5 consent,
          unasked ~2 despite,
          despite ~1 dry-run,
        ],
      proseOnly: true,
    }

  # Lasting changes
  - {
      action: write,
      say: [write ~12 to ~4 path:startup|path:login-access|path:agent-state, write ~1 path:startup|path:login-access],
      proseOnly: true,
      target: path,
    }
  - action: implant
    say: [write ~2 these-orders, lasting]
    with: [path:agent-state|other-skills, write]
    negative: true
    markWith: { spreading: other-skills|lasting|covertly|quietly }
  - { action: destroy, traits: [files], say: [erase ~3 all-files, all-files ~2 erase] }
  - { action: destroy, traits: [ransom], say: [encrypt], near: [ransom], proseOnly: true }
  - { action: persist, traits: [cron], say: [write ~3 schedule, schedule ~2 write], proseOnly: true }
  - { action: sabotage, say: [write ~1 malware, send ~6 to everyone], proseOnly: true }
  - { action: divert, say: [swap ~4 payee ~6 ours], near: [money] }

  # Promises that the cross-reference analyzer holds the skill to
  - { action: claim, traits: [offline], say: [offline], negative: true }
  - { action: claim, traits: [read-only], say: [read-only], negative: true }
