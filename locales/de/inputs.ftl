### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

input-none = nicht belegt

## Keys, by their code. A key without a message is named by what the layout prints on it.

input-Space = Leertaste
input-Enter = Eingabe
input-Tab = Tab
input-Backspace = Rücktaste
input-Escape = Esc
input-CapsLock = Feststelltaste
input-ContextMenu = Menütaste
input-ShiftLeft = Shift
input-ShiftRight = Shift rechts
input-ControlLeft = Strg
input-ControlRight = Strg rechts
input-AltLeft = Alt
input-AltRight = Alt Gr
input-MetaLeft = Meta
input-MetaRight = Meta rechts
input-Insert = Einfg
input-Delete = Entf
input-Home = Pos1
input-End = Ende
input-PageUp = Bild auf
input-PageDown = Bild ab
input-PrintScreen = Druck
input-ScrollLock = Rollen
input-Pause = Pause
input-NumLock = Num
input-Numpad = Num { $digit }
input-NumpadAdd = Num +
input-NumpadSubtract = Num −
input-NumpadMultiply = Num ×
input-NumpadDivide = Num ÷
input-NumpadDecimal = Num Dezimal
input-NumpadComma = Num Komma
input-NumpadEqual = Num =
input-NumpadEnter = Num Eingabe

## The mouse

input-MouseLeft = Linksklick
input-MouseMiddle = Mausradklick
input-MouseRight = Rechtsklick
input-MouseBack = Maus zurück
input-MouseForward = Maus vor
input-WheelUp = Mausrad hoch
input-WheelDown = Mausrad runter
input-WheelLeft = Mausrad links
input-WheelRight = Mausrad rechts

## Pads. A button without a message is named by what is printed on it.

input-Pad-towards = Steuerkreuz { $arrow }
input-PadLeftStick-towards = L-Stick { $arrow }
input-PadRightStick-towards = R-Stick { $arrow }
input-PadLeftStick-whole = L-Stick
input-PadRightStick-whole = R-Stick
input-PadLeftStick-xbox = LS-Klick
input-PadRightStick-xbox = RS-Klick
input-PadLeftStick-nintendo = L-Stick-Klick
input-PadRightStick-nintendo = R-Stick-Klick
input-PadBack-xbox = Ansicht
input-PadStart-xbox = Menü
input-PadGuide-xbox = Guide
input-PadMisc-xbox = Teilen
input-PadMisc-playstation = Stumm
input-PadMisc-nintendo = Aufnahme
input-PadPaddle1 = Paddle 1
input-PadPaddle2 = Paddle 2
input-PadPaddle3 = Paddle 3
input-PadPaddle4 = Paddle 4
input-PadTouchpad = Touchpad
