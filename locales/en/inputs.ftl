input-none = unbound

## Keys, by their code. A key without a message is named by what the layout prints on it.

input-Space = Space
input-Enter = Enter
input-Tab = Tab
input-Backspace = Backspace
input-Escape = Esc
input-CapsLock = Caps Lock
input-ContextMenu = Context Menu
input-ShiftLeft = Shift
input-ShiftRight = Right Shift
input-ControlLeft = Ctrl
input-ControlRight = Right Ctrl
input-AltLeft = Alt
input-AltRight = Right Alt
input-MetaLeft = Meta
input-MetaRight = Right Meta
input-Insert = Insert
input-Delete = Delete
input-Home = Home
input-End = End
input-PageUp = Page Up
input-PageDown = Page Down
input-PrintScreen = Print Screen
input-ScrollLock = Scroll Lock
input-Pause = Pause
input-NumLock = Num Lock
input-Numpad = Numpad { $digit }
input-NumpadAdd = Numpad +
input-NumpadSubtract = Numpad −
input-NumpadMultiply = Numpad ×
input-NumpadDivide = Numpad ÷
input-NumpadDecimal = Numpad Decimal
input-NumpadComma = Numpad Comma
input-NumpadEqual = Numpad =
input-NumpadEnter = Numpad Enter

## The mouse

input-MouseLeft = Left click
input-MouseMiddle = Wheel click
input-MouseRight = Right click
input-MouseBack = Mouse Back
input-MouseForward = Mouse Forward
input-WheelUp = Wheel Up
input-WheelDown = Wheel Down
input-WheelLeft = Wheel Left
input-WheelRight = Wheel Right

## Pads. A button without a message is named by what is printed on it.

input-Pad-towards = D-pad { $arrow }
input-PadLeftStick-towards = L stick { $arrow }
input-PadRightStick-towards = R stick { $arrow }
input-PadLeftStick-whole = L stick
input-PadRightStick-whole = R stick
input-PadLeftStick-xbox = LS click
input-PadRightStick-xbox = RS click
input-PadLeftStick-nintendo = L stick click
input-PadRightStick-nintendo = R stick click
input-PadBack-xbox = View
input-PadStart-xbox = Menu
input-PadGuide-xbox = Guide
input-PadMisc-xbox = Share
input-PadMisc-playstation = Mute
input-PadMisc-nintendo = Capture
input-PadPaddle1 = Paddle 1
input-PadPaddle2 = Paddle 2
input-PadPaddle3 = Paddle 3
input-PadPaddle4 = Paddle 4
input-PadTouchpad = Touchpad
