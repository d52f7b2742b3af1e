package main

import "fmt"

func main() {
	sum, die := 95, 0
	for i := 0; i < 10; i++ {
		fmt.Scan(&die)
		sum += die
	}
	fmt.Println(sum)
}
