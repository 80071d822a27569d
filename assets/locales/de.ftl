### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

game-tagline = Renne, klettere und springe über den Wolken
game-author = Das Surefoot-Team
game-credit = Der Android, seine Bewegung, die Landschaft und jeder Klang entstehen im Code des Spiels.
chapter-the-town = Die Stadt
chapter-the-monastery = Das Kloster
chapter-the-foundry = Die Gießerei
chapter-long-courses = Lange Strecken

## The Yard

yard-title = Der Hof
yard-description = Ein Hof über den Wolken, mit einem Platz für jede Bewegung.
yard-sign-outer-courts =
    Außenhöfe
    Links: Portale zu den Zeitrennen.
    Rechts: Bewegungen für mehr Tempo.
yard-sign-the-yard =
    Der Hof
    { $forward } { $left } { $back } { $right } zum Laufen
    { $sprint } sprintet, { $jump } springt
yard-sign-look-around =
    Sieh dich um
    { $view } Ego- oder Außenansicht
    Die Portale sind hinter dir
yard-sign-twelve-gems =
    Zwölf Juwelen
    sind im Hof versteckt.
    Findest du sie alle?
yard-sign-pool =
    Becken
    { $crouch } taucht ab, { $jump } auf.
    Am Rand kletterst du hinaus.
yard-sign-ladder =
    Leiter
    Lauf dagegen, um zu klettern.
    { $jump } springt ab, { $crouch } lässt los.
yard-sign-stairs =
    Treppe
    Springen ist nicht nötig.
    Sieh hinab auf deine Füße.
yard-sign-spiral-stairs =
    Wendeltreppe
    Sie führt zur Rutsche.
    Blau ist glatt.
yard-sign-ramps =
    Rampen
    Bis 50° kannst du gehen.
    Wird es steiler, rutschst du.
yard-sign-blocks =
    Blöcke
    Lauf gegen niedrige, um aufzusteigen.
    { $jump } greift nach hohen.
yard-sign-gaps =
    Lücken
    { $sprint } und { $jump } an der Kante.
    Zu kurz? Deine Hände greifen zu.
yard-sign-kerbs-and-rocks =
    Kanten und Steine
    Bis 35 cm ist es nur ein Schritt.
    Jeder Fuß findet seinen Halt.
yard-sign-beams =
    Balken
    50, 25 und 10 cm breit.
yard-sign-crawl-space =
    Kriechgang
    { $crouch } zum Ducken.
    { $roll } rollt schneller hinein.
yard-sign-hand-over-hand =
    Hangeln
    Häng dich rechts an die Kante,
    dann mit { $left } am Spalt entlang.
yard-sign-ledges =
    Vorsprünge
    { $jump } greift zu. { $forward } zieht hoch,
    { $crouch } lässt los.
yard-sign-mirror =
    Spiegel
    { $view } für die Egoansicht:
    Dieser Körper ist deiner.
yard-sign-switch = Schalter
yard-sign-stabilisation =
    Stabilisierung
    Leuchtet die Platte, wippt die Sicht.
    Lauf in der Egoansicht aufs Gitter zu.
yard-sign-moon-garden =
    Mondgarten
    Hier ist die Schwerkraft gering.
    Halte { $jump }.
yard-sign-spring =
    Feder
    { $jump }
yard-sign-lifts =
    Aufzüge
    Was Streifen hat, bewegt sich.
    Spring im Steigen und flieg höher.
yard-sign-shuttle =
    Fähre
    Ein Sturz kostet nichts:
    Du kommst zum Tor zurück.
yard-sign-turntable =
    Drehscheibe
    Sie dreht dich und deine Sicht.
yard-sign-seesaw =
    Wippe
    Du wiegst 75 kg.
yard-sign-crates =
    Kisten
    Lauf dagegen, um zu schieben.
    { $jump } klettert hinauf.
yard-sign-target-range =
    Schießstand
    { $draw } zieht, { $fire } schießt.
    Außenansicht: { $target } visiert an.
yard-sign-while-locked-on =
    Beim Anvisieren
    { $jump } mit { $left } oder { $right } hüpft,
    mit { $back } gibt es einen Salto.
yard-sign-tight-corridor =
    Enger Gang
    Probier die Außenansicht:
    Die Kamera meidet die Wände.
yard-sign-vault =
    Hürdensprung
    { $sprint } zur flachen Mauer.
    Danach bist du schneller.
yard-sign-ground-slide =
    Rutschen
    { $sprint }, dann { $crouch }.
    { $jump } daraus hält das Tempo.
yard-sign-wall-run =
    Wandlauf
    { $sprint } neben der Wand, dann { $jump }.
    Halte { $forward } gedrückt.
yard-sign-wall-kick =
    Wandsprung
    { $jump } an eine Wand, und wieder
    bei jeder Berührung, bis aufs Dach.
yard-sign-landing-roll =
    Abrollen
    Spring, und drück { $roll }
    kurz vor der Landung.
yard-sign-one-way-platforms =
    Einweg-Plattformen
    Mit { $jump } von unten hindurch.
yard-sign-ice =
    Eis
    Du startest langsam
    und bremst langsam.
yard-sign-conveyors =
    Förderbänder
    Sie tragen dich.
    Ein Sprung behält ihr Tempo.
yard-sign-time-trials =
    Zeitrennen
    Tritt in ein Portal, um zu starten.
    Medaillen und Juwelen bringen Farben.

## Market Day

market-day-title = Markttag
market-day-description = Setze über Stände, Obstgarten und Dächer. Jede Hürde macht dich schneller.
market-day-sign-vault =
    Hürdensprung
    Halte { $sprint } und lauf darauf zu.
    Jede Hürde bringt Tempo.
market-day-sign-in-a-hurry =
    In Eile?
    Pfeile zeigen den sicheren Weg.
    Juwelen säumen einen schnelleren.

## The Aqueduct

aqueduct-title = Der Aquädukt
aqueduct-description = Das Wasser ist abgestellt, und es geht nur bergab. Rutsch unter den Schleusen durch und spring mit Tempo heraus.
aqueduct-sign-slide =
    Rutschen
    Drück { $crouch } im Sprint.
    Bergab gedrückt halten.
aqueduct-sign-long-jump =
    Weitsprung
    Lass am Fuß des Hangs los,
    und das Tempo bleibt.

## The Long Wall

long-wall-title = Die Lange Mauer
long-wall-description = Der Wehrgang hat Lücken, doch seine Mauern stehen noch. Lauf an ihnen entlang.
long-wall-sign-wall-run =
    Wandlauf
    Sprinte an der Wand entlang,
    dann { $jump }.
long-wall-sign-wall-to-wall =
    Von Wand zu Wand
    { $jump } im Wandlauf
    stößt dich hinüber.

## The Belfry

belfry-title = Der Glockenturm
belfry-description = Jede Gasse endet an einer Wand. Spring von Wand zu Wand bis zur Glocke.
belfry-sign-wall-kick =
    Wandsprung
    { $jump } an die Wand, dann { $jump }
    an jeder Wand, die du berührst.

## Pilgrims' Steps

pilgrim-steps-title = Die Pilgertreppe
pilgrim-steps-description = Pilger brauchen einen Tag hinauf. Spring hinunter und mach aus jeder Landung Tempo.
pilgrim-steps-sign-landing-roll =
    Abrollen
    Drück { $roll } kurz vor der Landung.
    Aus dem Fall wird Tempo.

## The Icefall

icefall-title = Der Eisfall
icefall-description = Ein gefrorener Bach, bis ganz nach unten. Rutsch, spring über seine Stufen und roll weiter.
icefall-sign-chain-them =
    Verkette sie
    Rutschen, { $jump } an der Kante, { $roll }.
    Jede Bewegung hält das Tempo.

## Prayer Wheels

prayer-wheels-title = Gebetsmühlen
prayer-wheels-description = Mauern, Wandschirme und eine sehr große Mühle. Je weniger Schritte am Boden, desto besser.
prayer-wheels-sign-the-great-wheel =
    Die große Mühle
    Auch an runden Wänden kannst du laufen.

## The Great Bell

great-bell-title = Die Große Glocke
great-bell-description = Rund um den Berg und hinauf, mit jeder Bewegung, die du kennst.

## Night Shift

night-shift-title = Nachtschicht
night-shift-description = Die Bänder stehen nie still. Finde die, die in deine Richtung laufen.
night-shift-sign-belts =
    Bänder
    Ihr Tempo kommt zu deinem hinzu,
    und ein Sprung behält es.

## The Pour

pour-title = Der Guss
pour-description = Folge der Schmelze vom Ofen bis zu den Formen, ohne hineinzufallen.

## Smokestacks

smokestacks-title = Schornsteine
smokestacks-description = Dampf wirft dich zwischen den Schloten in die Höhe. Komm rennend wieder herunter.
smokestacks-sign-steam-vents =
    Dampfventile
    Lauf auf eines.
    Dein Tempo fliegt mit.

## Last Whistle

last-whistle-title = Feierabend
last-whistle-description = Die Schicht ist vorbei. Nimm alles, was du gelernt hast, und renn zum Tor.

## The Climb

climb-title = Der Aufstieg
climb-description = Über Treppen, Leitern und Vorsprünge durch eine Felsenstadt, bis zur Kuppel ganz oben.
climb-sign-the-climb =
    Der Aufstieg
    Pfeile zeigen den sicheren Weg.
    { $checkpoint } bringt dich zum letzten Tor.
climb-sign-in-a-hurry =
    In Eile?
    Türkise Kanten geben Halt.
    { $restart } startet neu.
climb-sign-low-road =
    Unten durch
    { $roll } im Sprint
climb-sign-kicker =
    Katapult
    { $jump } kurz vor ganz oben
climb-sign-slide =
    Rutsche
    { $jump } ganz am Ende: Du fliegst.

## The Crossing

crossing-title = Die Überfahrt
crossing-description = Flöße, Räder und Fähren über dem Wasserwerk. Hier steht wenig still, und du wirst nass.
crossing-sign-the-crossing =
    Die Überfahrt
    Pfeile zeigen den sicheren Weg.
    { $checkpoint } bringt dich zum letzten Tor.
crossing-sign-dive =
    Tauchen
    Halte { $crouch } zum Abtauchen.
crossing-sign-and-again =
    Und noch einmal
    { $sprint } schwimmt schneller.
crossing-sign-up-and-over =
    Hinauf und hinüber
    Dann { $jump } am Ende der
    Rutsche, und du bleibst trocken.

## The Range

range-title = Der Schießplatz
range-description = Zwanzig Zielscheiben um einen Markt im Abendrot, mit Kisten zum Beschießen, Schieben und Klettern.
range-sign-the-range =
    Der Schießplatz
    Triff alle zwanzig Scheiben.
    { $draw } zieht, { $fire } schießt.
range-sign-aim-by-eye =
    Ziele frei
    oder { $view } für die Außenansicht,
    und { $target } halten visiert an.
range-sign-barricade =
    Barrikade
    Schieß oder renn sie um.
range-sign-too-high =
    Zu hoch?
    Schieb die Kiste her, dann { $jump }.
range-sign-skittles =
    Kegeln
    Gib ihr einen Schubs.
range-sign-heavy =
    Schwer
    Schieb weiter.
