fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let dice = line.split_whitespace().map(|die| die.parse::<i32>().unwrap());
    println!("{}", dice.sum::<i32>() + 95);
}
