-- Finder hands a program its files in an event, which only unsafe Rust could hear. So this applet is the
-- application that Finder knows, and it starts the real one, inside it, with each file as an argument.

on run
	startWith("")
end run

on open theFiles
	repeat with theFile in theFiles
		startWith(quoted form of POSIX path of theFile)
	end repeat
end open

on startWith(argument)
	do shell script "open -n " & quoted form of POSIX path of (path to resource "Linstock.app") & " --args " & argument
end startWith
