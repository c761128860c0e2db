<p>Forecast</p>
