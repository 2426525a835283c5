; Linked into a program for a simulated ATmega328P. When main returns, it writes one line to the
; serial port: "=", the status, and the time in units of 256 cycles, both in hexadecimal.
timer_control = 0x81
timer = 0x84
serial_status = 0xC0
serial_control = 0xC1
serial_data = 0xC6

.section .init8, "ax" ; It runs just before main.
  ldi r24, 4 ; Count every 256th cycle.
  sts timer_control, r24

.text
.global exit
exit:
  lds r16, timer
  lds r17, timer + 1
  ldi r18, 8 ; Turn the transmitter on.
  sts serial_control, r18
  ldi r18, '='
  rcall send_character
  rcall send_byte
  ldi r18, ' '
  rcall send_character
  mov r24, r17
  rcall send_byte
  mov r24, r16
  rcall send_byte
  ldi r18, 10
  rcall send_character
  cli
  sleep ; With no interrupt to wake it, the simulator stops.

send_byte: ; From r24. It calls send_digit once, and then runs on into it.
  rcall send_digit
send_digit:
  swap r24
  mov r18, r24
  andi r18, 15
  cpi r18, 10
  brlo 1f
  subi r18, '0' + 10 - 'a'
1:
  subi r18, -'0'
send_character: ; From r18.
  lds r19, serial_status
  sbrs r19, 5 ; Skip the jump if the port has room.
  rjmp send_character
  sts serial_data, r18
  ret
