### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

input-none = sin asignar

## Keys, by their code. A key without a message is named by what the layout prints on it.

input-Space = Espacio
input-Enter = Intro
input-Tab = Tab
input-Backspace = Retroceso
input-Escape = Esc
input-CapsLock = Bloq Mayús
input-ContextMenu = Tecla Menú
input-ShiftLeft = Mayús
input-ShiftRight = Mayús der.
input-ControlLeft = Ctrl
input-ControlRight = Ctrl der.
input-AltLeft = Alt
input-AltRight = Alt Gr
input-MetaLeft = Meta
input-MetaRight = Meta der.
input-Insert = Insert
input-Delete = Supr
input-Home = Inicio
input-End = Fin
input-PageUp = Re Pág
input-PageDown = Av Pág
input-PrintScreen = Impr Pant
input-ScrollLock = Bloq Despl
input-Pause = Pausa
input-NumLock = Bloq Num
input-Numpad = Num { $digit }
input-NumpadAdd = Num +
input-NumpadSubtract = Num −
input-NumpadMultiply = Num ×
input-NumpadDivide = Num ÷
input-NumpadDecimal = Num decimal
input-NumpadComma = Num coma
input-NumpadEqual = Num =
input-NumpadEnter = Num Intro

## The mouse

input-MouseLeft = Clic izq.
input-MouseMiddle = Clic rueda
input-MouseRight = Clic der.
input-MouseBack = Ratón atrás
input-MouseForward = Ratón adelante
input-WheelUp = Rueda arriba
input-WheelDown = Rueda abajo
input-WheelLeft = Rueda izq.
input-WheelRight = Rueda der.

## Pads. A button without a message is named by what is printed on it.

input-Pad-towards = Cruceta { $arrow }
input-PadLeftStick-towards = Stick izq. { $arrow }
input-PadRightStick-towards = Stick der. { $arrow }
input-PadLeftStick-whole = Stick izq.
input-PadRightStick-whole = Stick der.
input-PadLeftStick-xbox = Clic LS
input-PadRightStick-xbox = Clic RS
input-PadLeftStick-nintendo = Clic stick izq.
input-PadRightStick-nintendo = Clic stick der.
input-PadBack-xbox = Vista
input-PadStart-xbox = Menú
input-PadGuide-xbox = Guía
input-PadMisc-xbox = Compartir
input-PadMisc-playstation = Silencio
input-PadMisc-nintendo = Captura
input-PadPaddle1 = Palanca 1
input-PadPaddle2 = Palanca 2
input-PadPaddle3 = Palanca 3
input-PadPaddle4 = Palanca 4
input-PadTouchpad = Panel táctil
